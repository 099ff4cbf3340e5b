"""Generators for texts over a vocabulary of distinct words in no order."""

WORDS = [
    "the",
    "cat",
    "dog",
    "model",
    "loss",
    "data",
    "runs",
    "sees",
    "deep",
    "small",
    "tree",
    "is",
]
UNKNOWN = ["zebra", "quick", "banjo"]


def known(rng, sizes, drawn, probe):
    """The first word of the vocabulary comes at least twice, and one of the others never."""
    vocab = rng.permutation(WORDS)[: sizes["V"]].tolist()
    absent = rng.integers(1, max(len(vocab), 2))
    used = vocab[:absent] + vocab[absent + 1 :]
    tokens = [vocab[0], vocab[0], *rng.choice(used, max(sizes["N"] - 2, 1))]
    return {"tokens": rng.permutation(tokens).tolist(), "vocab": vocab}


def some_unknown(rng, sizes, drawn, probe):
    case = known(rng, sizes, drawn, probe)
    return _mixed_in(rng, case, rng.choice(UNKNOWN, 1 + sizes["N"] // 8).tolist())


def near_misses(rng, sizes, drawn, probe):
    case = known(rng, sizes, drawn, probe)
    first, last = case["vocab"][0], case["vocab"][-1]
    return _mixed_in(rng, case, [first.title(), f"{last},", f"{first}s", last[:-1]])


def long_text(rng, sizes, drawn, probe):
    """As in real text, a few words are very common and most are rare."""
    tokens = [f"w{rank}" for rank in rng.zipf(1.5, sizes["N"])]
    return {"tokens": tokens, "vocab": [f"w{rank + 1}" for rank in rng.permutation(sizes["V"])]}


def unusual(rng, sizes, drawn, probe):
    """A token may hold a space, or no letters at all."""
    vocab = ["New York", "!", "42"]
    tokens = ["New York", "!", " 42", *rng.choice(vocab, max(sizes["N"] - 3, 0))]
    return {"tokens": rng.permutation(tokens).tolist(), "vocab": rng.permutation(vocab).tolist()}


def _mixed_in(rng, case, extra):
    return case | {"tokens": rng.permutation(case["tokens"] + extra).tolist()}
