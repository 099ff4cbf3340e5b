def add_position_embedding(patches, pos_embed):
    return patches + pos_embed
