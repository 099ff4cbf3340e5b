def hinge_loss(labels, scores, margin=1.0, reduction="mean"):
    if set(labels) - {-1, 1}:
        raise ValueError("labels must be -1 or 1")
    total = 0
    for label, score in zip(labels, scores, strict=True):
        signed = score if label == 1 else -score
        if signed < margin:
            total += margin - signed
    return {"sum": total, "mean": total / len(labels)}[reduction]
