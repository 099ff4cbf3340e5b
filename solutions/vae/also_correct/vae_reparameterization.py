import math

import numpy as np


def reparameterize(means, log_variances, noise):
    for place in np.ndindex(means.shape):
        means[place] += noise[place] * math.sqrt(math.exp(log_variances[place]))
    return means
