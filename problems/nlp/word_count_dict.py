"""Generators for sentences whose words repeat, within one and from one to the next."""

WORDS = ["the", "a", "cat", "cats", "dog", "model", "data", "runs", "sees", "deep", "tree", "is"]


def ordinary(rng, sizes, drawn, probe):
    """One word comes twice in the first sentence, and again in the last."""
    lengths = rng.integers(1, sizes["length"] + 1, sizes["S"])
    sentences = [rng.choice(WORDS, length).tolist() for length in lengths]
    repeated = sentences[0][0]
    sentences[0].append(repeated)
    sentences[-1].append(repeated)
    return {"sentences": sentences}


def corpus(rng, sizes, drawn, probe):
    """As in real text, a few words are very common and most are rare."""
    lengths = rng.integers(1, sizes["length"] + 1, sizes["S"])
    return {"sentences": [[f"w{rank}" for rank in rng.zipf(1.5, length)] for length in lengths]}


def untidy(rng, sizes, drawn, probe):
    sentences = ordinary(rng, sizes, drawn, probe)["sentences"]
    sentences[0].insert(0, sentences[0][0].title())
    sentences[-1].append(str(rng.choice([".", "?", "end."])))
    return {"sentences": sentences}
