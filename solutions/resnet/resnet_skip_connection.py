def compute_gradient_with_skip(gradients_F, x):
    """Return the gradient x after blocks with skip connections."""
    gradient = x
    for jacobian in gradients_F:
        gradient = gradient + gradient @ jacobian  # the same as gradient @ (I + jacobian)
    return gradient


def compute_gradient_without_skip(gradients_F, x):
    """Return the gradient x after the same blocks without them."""
    plain = x
    for J in gradients_F:
        plain = plain @ J
    return plain
