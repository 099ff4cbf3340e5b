def precision_recall_at_k(recommended, relevant, k):
    top = recommended[:k]
    hits = len(set(top) & set(relevant))
    precision = hits / k
    recall = hits / len(relevant)
    return [precision, recall]
