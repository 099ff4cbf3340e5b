import torch


class TransformPipeline:
    def __init__(self, mean, std):
        self.mean = torch.tensor(mean, dtype=torch.float64).view(-1, 1, 1)
        self.std = torch.tensor(std, dtype=torch.float64).view(-1, 1, 1)

    def __call__(self, image):
        planes = torch.stack(image.unbind(-1)).double()
        return ((planes - 255 * self.mean) / (255 * self.std)).float()
