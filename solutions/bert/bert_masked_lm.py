import numpy as np


def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
    replaced = np.where(replace_probs < 0.9, random_tokens, token_ids)
    replaced = np.where(replace_probs < 0.8, mask_token_id, replaced)
    masked_ids = np.where(mask_positions, replaced, token_ids)
    labels = np.where(mask_positions, token_ids, -100)
    return {"masked_ids": masked_ids, "labels": labels}
