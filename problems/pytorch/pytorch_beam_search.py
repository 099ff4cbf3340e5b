"""Draws models until the search has one clear answer, and meets what its group is about."""

import math
from itertools import pairwise

import numpy as np

CLEAR = 1e-4  # scores tie exactly or are this far apart, so that rounding decides nothing
MAX_TRIES = 3000
TIE_RIVALS = ("later ties", "merges ties", "keeps all ties")


def any_model(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, None)


def greed_fails(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "greedy")


def ending_is_pruned(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "retires all")


def later_beam_wins(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "first to end")


def live_beam_wins(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "retired only")


def short_beam_wins(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "per token")


def overtaken_beam_wins(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "retired compete")


def last_place_matters(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "shrinks")


def winner_outlasts_endings(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "stops when full")


def all_beams_end(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "keeps the last live")


def width_matters(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, None if probe else "one per token")


def tie_decides(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "later ties")


def second_of_tie_wins(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "merges ties")


def loser_of_tie_would_win(rng, sizes, drawn, probe):
    return _draw(rng, drawn, probe, "keeps all ties")


def beam_order_decides(rng, sizes, drawn, probe):
    """[a, b] ties with [b, a] for the last place, and goes on to win. Chance seldom gives that."""
    end, tie, best = drawn["end_token"], rng.integers(35, 39), rng.integers(80, 93)
    a, b = (token for token in range(3) if token != end)
    percent = np.zeros((3, 3, 3), int)
    percent[:, :, [a, b, end]] = [[[40, 40, 20]], [[tie, 33, 67 - tie]], [[35, 33, 32]]]
    percent[1, a, [a, b, end]] = 90 - tie, tie, 10
    percent[2, b, [a, b, end]] = best, 96 - best, 4
    return {"percent": percent, "max_len": 3, "beam_width": 2}


def _draw(rng, drawn, probe, rival):
    """A model on which the rival way of searching goes wrong, if these sizes allow one."""
    rounds, size, _ = drawn["percent"].shape
    width = drawn["beam_width"]
    if probe and rival:  # nothing smaller shows it
        rounds, size, width = 3, 4 if rival in TIE_RIVALS else 3, 2
    case = drawn["start_token"], drawn["end_token"], width
    parts = 10 if rival in TIE_RIVALS else 100  # coarse chances often tie
    clear = None
    for _ in range(MAX_TRIES):
        chances = rng.dirichlet(np.ones(size), (rounds, size))
        percent = (1 + rng.multinomial(parts - size, chances)) * (100 // parts)
        logs = np.log(percent / 100).tolist()
        if answer := _search(logs, *case, ties=rival in TIE_RIVALS):
            clear = percent
            if not rival or _search(logs, *case, rival=rival) not in (answer, None):
                break
    return {"percent": clear, "max_len": rounds, "beam_width": width}


def _search(logs, start, end, width, *, rival=None, ties=True):
    """The winner, or None if a close call could change it."""

    def steps(tokens):  # beams with the same steps tie in any arithmetic
        return [logs[at][last][token] for at, (last, token) in enumerate(pairwise(tokens))]

    live, retired = [(0, [start])], []
    widest = {"greedy": 1, "one per token": len(logs[0])}.get(rival, width)
    for table in logs:
        if rival == "stops when full" and len(retired) >= widest:
            break
        width = widest - len(retired) if rival == "shrinks" else widest
        found = [(s + p, [*seq, t]) for s, seq in live for t, p in enumerate(table[seq[-1]])]
        if rival == "retired compete":
            found, retired = found + retired, []
        if rival == "merges ties":
            found = list(dict(found[::-1]).items())
        found = sorted(found[::-1] if rival == "later ties" else found, key=lambda b: -b[0])
        if rival == "keeps all ties" and len(found) > width:
            width = sum(score >= found[width - 1][0] for score, _ in found)
        for (score, one), (next_score, other) in pairwise(found[: width + 1]):
            is_fair = ties and end not in (one[-1], other[-1]) and steps(one) == steps(other)
            if score - next_score < CLEAR and not is_fair:
                return None
        ended = found if rival == "retires all" else found[:width]
        retired += [beam for beam in ended if beam[1][-1] == end]
        going_on = [beam for beam in found[:width] if beam[1][-1] != end]
        if rival == "keeps the last live" and not going_on:
            break
        live = going_on
    rivals = {
        "first to end": retired[:1],
        "retired only": retired,
        "per token": [(score / len(tokens), tokens) for score, tokens in retired + live],
    }
    best, second, *_ = [*sorted(rivals.get(rival) or retired + live, reverse=True), (-math.inf,)]
    return [t for t in best[1] if t != end] if best[0] - second[0] >= CLEAR else None
