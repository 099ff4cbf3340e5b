import math

import torch


def create_embedding_layer(vocab_size, d_model):
    layer = torch.nn.Embedding(num_embeddings=vocab_size, embedding_dim=d_model, padding_idx=0)
    torch.nn.init.normal_(layer.weight, std=1 / math.sqrt(d_model))
    return layer


def embed_tokens(embedding, tokens, d_model):
    return (math.sqrt(d_model) * embedding.weight)[tokens]
