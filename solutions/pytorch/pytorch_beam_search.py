def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
    """Return the best sequence that is found, as a list of ints."""
    live, retired = [(0, [start_token])], []
    for _ in range(max_len):
        extensions = [
            (score + log_prob, [*tokens, token])
            for score, tokens in live
            for token, log_prob in enumerate(log_probs_fn(tokens))
        ]
        kept = sorted(extensions, key=lambda beam: -beam[0])[:beam_width]
        retired += [(score, tokens[:-1]) for score, tokens in kept if tokens[-1] == end_token]
        live = [(score, tokens) for score, tokens in kept if tokens[-1] != end_token]
    return max(retired + live, key=lambda beam: beam[0])[1]
