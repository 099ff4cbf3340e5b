import numpy as np


def global_avg_pool(x):
    """One channel at a time, into lists."""
    if x.ndim not in (3, 4):
        raise ValueError("expected an image or a batch of images")
    if x.ndim == 4:
        return [global_avg_pool(image) for image in x]
    return [float(np.sum(channel) / channel.size) for channel in x]
