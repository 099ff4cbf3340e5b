import math


def rmsprop_step(weights, gradients, averages, lr=0.001, beta=0.9, eps=1e-8):
    new_weights, new_averages = [], []
    for weight, gradient, average in zip(weights, gradients, averages, strict=True):
        average += (1 - beta) * (gradient * gradient - average)
        new_averages.append(round(average, 6))
        new_weights.append(round(weight - lr / (math.sqrt(average) + eps) * gradient, 6))
    return new_weights, new_averages
