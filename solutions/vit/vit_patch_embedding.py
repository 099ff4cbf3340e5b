def patch_embed(image, patch_size, W_proj, bias):
    B, H, W, C = image.shape
    P = patch_size
    rows, columns = H // P, W // P

    cropped = image[:, : rows * P, : columns * P]
    grid = cropped.reshape(B, rows, P, columns, P, C).transpose(0, 1, 3, 2, 4, 5)
    patches = grid.reshape(B, rows * columns, P * P * C)
    return patches @ W_proj + bias
