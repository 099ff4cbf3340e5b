import torch


class TransformPipeline:
    def __init__(self, mean, std):
        self.mean = mean
        self.std = std

    def __call__(self, image):
        """Map uint8 (H, W, C) to normalised float32 (C, H, W)."""
        mean, std = torch.tensor(self.mean), torch.tensor(self.std)
        scaled = image / 255
        normalised = (scaled - mean) / std
        return normalised.permute(2, 0, 1)
