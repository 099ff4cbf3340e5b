import math


def kl_divergence(means, log_variances):
    total = 0.0
    for mean, log_variance in zip(means.flat, log_variances.flat, strict=True):
        deviation = math.exp(log_variance / 2)
        total += -math.log(deviation) + (deviation**2 + float(mean) ** 2) / 2 - 0.5
    return total / len(means)
