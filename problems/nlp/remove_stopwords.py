"""Generators for texts in which repeats, capitals and parts of words all matter."""

STOPWORDS = ["the", "and", "for", "with", "this", "that", "from", "are", "was", "not", "but", "you"]
WORDS = ["cat", "dog", "model", "loss", "data", "runs", "sees", "deep", "small", "tree", "learns"]


def ordinary(rng, sizes, drawn, probe):
    """One stopword comes twice in a row and once more, and another word twice."""
    return _text(rng, sizes, lambda stop, word: [stop, stop, word, stop, word])


def capitals(rng, sizes, drawn, probe):
    return _text(rng, sizes, lambda stop, word: [stop.title(), word.title(), stop])


def near_misses(rng, sizes, drawn, probe):
    return _text(rng, sizes, lambda stop, word: [stop[:-1], stop, f"{stop}s"])


def punctuation(rng, sizes, drawn, probe):
    return _text(rng, sizes, lambda stop, word: [f"{stop},", stop, f"{word}.", "!"])


def only_stopwords(rng, sizes, drawn, probe):
    """One of them is listed twice."""
    words = rng.permutation(STOPWORDS)[: max(sizes["S"] - 1, 1)].tolist()
    tokens = [words[0], *rng.choice(words, max(sizes["N"] - 1, 0)).tolist()]
    return {"tokens": tokens, "stopwords": [*words, words[0]]}


def unusual(rng, sizes, drawn, probe):
    """The stopwords have capitals, and one token holds a space."""
    case = _text(rng, sizes, lambda stop, word: [stop, stop.title(), f"{stop} {word}"])
    return case | {"stopwords": [word.title() for word in case["stopwords"]]}


def marks(rng, sizes, drawn, probe):
    """In a regular expression, a full stop would stand for any one character."""
    case = _text(rng, sizes, lambda stop, word: ["x", ".", stop])
    return case | {"stopwords": [*case["stopwords"], "."]}


def _text(rng, sizes, phrase):
    """Random words around a phrase that is made from a stopword and another word."""
    stopwords = rng.permutation(STOPWORDS)[: sizes["S"]].tolist()
    middle = phrase(stopwords[0], str(rng.choice(WORDS)))
    tokens = rng.choice(WORDS + STOPWORDS + stopwords, max(sizes["N"] - len(middle), 0)).tolist()
    at = rng.integers(len(tokens) + 1)
    tokens[at:at] = middle
    return {"tokens": tokens, "stopwords": rng.permutation(stopwords).tolist()}
