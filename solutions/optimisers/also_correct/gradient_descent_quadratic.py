def gradient_descent_quadratic(a, b, c, start, rate, count):
    """Each step multiplies the offset from the minimum by the same factor."""
    minimum = -b / (2 * a)
    return minimum + (start - minimum) * (1 - 2 * a * rate) ** count
