import numpy as np


def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
    masked = token_ids.copy()
    labels = np.full(token_ids.shape, -100, dtype=np.int64)
    for row, column in np.argwhere(mask_positions):
        labels[row, column] = token_ids[row, column]
        if replace_probs[row, column] < 0.8:
            masked[row, column] = mask_token_id
        elif replace_probs[row, column] < 0.9:
            masked[row, column] = random_tokens[row, column]
    return {"labels": labels, "masked_ids": masked}
