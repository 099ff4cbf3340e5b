def large_scores(rng, sizes, drawn, probe):
    """One key wins by far, so that float32's rounding of the scores changes nothing."""
    Q, K = (drawn[name].detach().numpy().clip(-2, 2) for name in "QK")
    Q[..., 0] = rng.choice([-15, 15], Q.shape[:2])
    K[..., 0] = 15 * (1 + rng.permutation(K.shape[1]))
    return {"Q": Q, "K": K}
