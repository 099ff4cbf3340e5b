def identity_block(x, W1, W2):
    """In plain Python and rounded, with the int 0 where the ReLU is off."""

    def layer(weights, vector):
        return [sum(w * v for w, v in zip(row, vector, strict=True)) for row in weights]

    out = []
    for sample in x:
        change = layer(W2, [max(unit, 0.0) for unit in layer(W1, sample)])
        out.append([round(max(a + b, 0), 4) for a, b in zip(sample, change, strict=True)])
    return out
