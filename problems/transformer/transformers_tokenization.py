"""Generators of texts to learn from, with a text to encode and ids to decode."""

WORDS = ["a", "big", "bird", "cat", "cats", "dog", "eats", "fish", "in", "on", "red", "sat", "the"]
MARKED = ["cat,", "dog.", "don't", "well-fed", "(big)", "why?", "10", "9", "café", "straße"]
SYLLABLES = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru", "sa", "te"]
FIRST_WORD_ID = 4


def plain_words(rng, sizes, drawn, probe):
    return _case(rng, sizes, WORDS)


def capitals(rng, sizes, drawn, probe):
    """A word comes in two spellings, and one that has a capital sorts last."""
    case = _case(rng, sizes, WORDS)
    case["texts"][0] += " Zoo"
    case["texts"][-1] += " ZOO"
    return case | {"text": case["text"].title() + " zoo"}


def whitespace(rng, sizes, drawn, probe):
    def spaced(text):
        first, second, *others = text.split()
        gaps = rng.choice([" ", "  ", "\t", "\r\n"], len(others))
        return f" {first}\t{second}\n" + "".join(map("".join, zip(others, gaps, strict=True)))

    case = _case(rng, sizes, WORDS)
    return case | {"texts": [*map(spaced, case["texts"])], "text": spaced(case["text"])}


def punctuation(rng, sizes, drawn, probe):
    """One word comes both with a mark and without it, and one id is negative."""
    case = _case(rng, sizes, MARKED)
    case["texts"][0] += " end end!"
    return case | {"text": case["text"] + " end!", "ids": [-1, *case["ids"]]}


def nothing_to_read(rng, sizes, drawn, probe):
    """One of the texts has no words, and there is nothing to encode or decode.

    The others are long, so that an ordinary fault is shown on an ordinary probe, which is smaller.
    """
    texts = [" ".join(rng.choice(WORDS, 20)) for _ in range(sizes["T"] - 1)]
    return {"texts": [*texts, ""], "text": " " * rng.integers(2), "ids": []}


def large_corpus(rng, sizes, drawn, probe):
    words = {"".join(rng.choice(SYLLABLES, rng.integers(1, 4))) for _ in range(400)}
    return _case(rng, sizes, sorted(words))


def _case(rng, sizes, words):
    """The text has an unknown word, and the ids have special tokens and one past the last."""
    lines = [rng.choice(words, max(sizes["W"], 2)).tolist() for _ in range(sizes["T"])]
    known = sorted({word for line in lines for word in line})
    size = FIRST_WORD_ID + len(known)
    text = [*rng.choice(known, sizes["W"]), rng.choice(["yak", "elk", "owl"])]
    ids = [*rng.integers(FIRST_WORD_ID, size, sizes["W"]), size + rng.integers(3)]
    return {
        "texts": [" ".join(line) for line in lines],
        "text": " ".join(rng.permutation(text)),
        "ids": [2, *rng.permutation(ids).tolist(), 3, *[0] * rng.integers(3)],
    }
