def bert_embeddings(
    token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings
):
    seq_len = token_ids.shape[1]
    tokens = token_embeddings[token_ids]
    positions = position_embeddings[:seq_len]
    segments = segment_embeddings[segment_ids]
    return tokens + positions + segments
