def huber_loss(targets, predictions, delta=1.0):
    """Each error is split into the part up to delta and the rest."""
    total = 0
    for target, prediction in zip(targets, predictions, strict=True):
        error = abs(prediction - target)
        inner = min(error, delta)
        total += 0.5 * inner * inner + delta * (error - inner)
    return total / len(targets)
