def f1_micro(truths, guesses):
    hits = sum(truth == guess for truth, guess in zip(truths, guesses, strict=True))
    if not hits:
        return 0
    precision, recall = hits / len(guesses), hits / len(truths)
    return round(2 * precision * recall / (precision + recall), 4)
