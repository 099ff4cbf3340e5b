import heapq


def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
    beams, best = [(0.0, (start_token,))], (float("inf"), ())
    while beams and len(beams[0][1]) <= max_len and beams[0][0] < best[0]:
        heap = []
        for rank, (cost, tokens) in enumerate(beams):
            for token, log_prob in enumerate(log_probs_fn(list(tokens))):
                heap.append((cost - log_prob, rank, token, tokens))
        beams = []
        for cost, _, token, tokens in heapq.nsmallest(beam_width, heap):
            if token == end_token:
                best = min(best, (cost, tokens))
            else:
                beams.append((cost, (*tokens, token)))
    return list(min([*beams, best])[1])
