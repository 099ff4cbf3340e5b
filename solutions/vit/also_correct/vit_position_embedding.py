def add_position_embedding(patches, pos_embed):
    """In place, one position at a time."""
    for position, vector in enumerate(pos_embed[0]):
        patches[:, position] += vector
    return patches
