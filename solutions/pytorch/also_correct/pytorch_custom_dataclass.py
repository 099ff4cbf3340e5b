import torch


class CSVDataset(torch.utils.data.Dataset):
    def __init__(self, data, label_col):
        super().__init__()
        self.X = [[v for column, v in enumerate(row) if column != label_col] for row in data]
        self.y = [row[label_col] for row in data]

    def __len__(self):
        return len(self.y)

    def __getitem__(self, idx):
        return torch.FloatTensor(self.X[idx]), torch.tensor([float(self.y[idx])])
