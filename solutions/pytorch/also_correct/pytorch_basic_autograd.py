from torch.autograd import grad


def compute_gradient(values):
    values.requires_grad = True
    [gradient] = grad((values * (values * values + 2)).sum(), values)
    return gradient
