import numpy as np


def precision_recall_at_k(ranking, wanted, k):
    shown = np.array(ranking)[:k]
    return np.isin(shown, wanted).mean(), np.isin(wanted, shown).mean()
