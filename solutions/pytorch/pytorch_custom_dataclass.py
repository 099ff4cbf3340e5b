import torch
from torch.utils.data import Dataset


class CSVDataset(Dataset):
    def __init__(self, data, label_col):
        self.rows = torch.tensor(data, dtype=torch.float32)
        self.column = label_col

    def __len__(self):
        """Return the number of rows."""
        return len(self.rows)

    def __getitem__(self, idx):
        """Return (features, label) for one row."""
        row, at = self.rows[idx], self.column
        features = torch.cat([row[:at], row[at + 1 :]])
        label = row[at : at + 1]
        return features, label
