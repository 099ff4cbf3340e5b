from torch import nn


def create_embedding_layer(vocab_size, d_model):
    """Return an nn.Embedding with a row for each token id."""
    return nn.Embedding(vocab_size, d_model)


def embed_tokens(embedding, tokens, d_model):
    """Return the scaled rows, of shape tokens.shape + (d_model,)."""
    rows = embedding(tokens)
    return rows * d_model**0.5
