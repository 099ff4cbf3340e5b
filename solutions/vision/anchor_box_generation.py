import math
from itertools import product


def generate_anchors(feature_size, image_size, scales, aspect_ratios):
    stride = image_size / feature_size
    centres = [(index + 0.5) * stride for index in range(feature_size)]
    shapes = [
        (scale * math.sqrt(ratio), scale / math.sqrt(ratio))
        for scale, ratio in product(scales, aspect_ratios)
    ]
    return [
        [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        for y, x, (width, height) in product(centres, centres, shapes)
    ]
