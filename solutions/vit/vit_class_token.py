import numpy as np


def prepend_class_token(patches, cls_token):
    tokens = np.repeat(cls_token, len(patches), axis=0)
    return np.concatenate([tokens, patches], axis=1)
