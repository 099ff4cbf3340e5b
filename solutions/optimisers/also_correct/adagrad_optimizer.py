def adagrad_step(weights, gradients, sums, lr=0.01, eps=1e-8):
    for index, gradient in enumerate(gradients):
        sums[index] += gradient * gradient
        weights[index] -= lr * (eps + sums[index]) ** -0.5 * gradient
    return {"new_G": sums, "new_w": weights}
