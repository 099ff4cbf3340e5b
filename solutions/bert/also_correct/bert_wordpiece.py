def wordpiece_tokenize(text, vocab, unk_token="[UNK]", max_word_length=100):
    output = []
    for word in (raw.lower() for raw in text.strip().split()):
        if len(word) > max_word_length:
            output.append(unk_token)
            continue
        start, found = 0, []
        while start < len(word):
            for end in range(len(word), start, -1):
                candidate = word[start:end] if start == 0 else f"##{word[start:end]}"
                if vocab.get(candidate) is not None:
                    found.append(candidate)
                    start = end
                    break
            else:
                found = [unk_token]
                break
        output.extend(found)
    return output
