"""Generators of texts together with vocabularies that cover them, or just fail to."""

STEMS = ["play", "work", "read", "jump", "walk", "help", "teach", "paint", "look", "open"]
ENDINGS = ["ing", "ed", "er", "able", "ful", "less", "ness", "ly"]
FOREIGN = [["maß", "##stäbe"], ["groß", "##zügig"], ["süß", "##lich"]]


def sentence(rng, sizes, drawn, probe):
    """Words of up to three pieces, whose first letters are pieces too, so that length matters."""
    words = _words(rng, sizes["W"])
    short = [piece[:-1] for word in words for piece in word if len(_spelt([piece])) > 1]
    short += ["##" + piece[-1] for word in words for piece in word]
    return _case(words, short)


def capitals_and_spaces(rng, sizes, drawn, probe):
    words = _words(rng, sizes["W"])
    gaps = ["  ", "\t", "\n", " \n "]
    cased = [rng.choice([str.upper, str.title])(_spelt(word)) for word in words]
    return _case(words) | {"text": " " + "".join(word + rng.choice(gaps) for word in cased)}


def unknown_words(rng, sizes, drawn, probe):
    """One word is stuck after its first piece, and one at its very start."""
    words = _words(rng, sizes["W"])
    spelt = [*map(_spelt, words), words[0][0] + "zq", "q" + _spelt(words[-1])]
    return _case(words) | {"text": " ".join(rng.permutation(spelt))}


def long_words(rng, sizes, drawn, probe):
    """A word is exactly as long as the limit, and another is one letter longer."""
    word = _word(rng)
    return _case([word, [*word, "##s"]]) | {"max_word_length": len(_spelt(word))}


def other_letters(rng, sizes, drawn, probe):
    """casefold() would spell ß as ss, and the word is within the limit in characters, not bytes."""
    word = FOREIGN[rng.integers(len(FOREIGN))]
    return _case([word]) | {"text": _spelt(word).title(), "max_word_length": len(_spelt(word))}


def _words(rng, count):
    """One of them ends in a piece of a single letter."""
    words = [_word(rng) for _ in range(count)]
    words[rng.integers(count)].append("##s")
    return words


def _word(rng):
    endings = rng.choice(ENDINGS, rng.integers(3), replace=False)
    return [str(rng.choice(STEMS)), *(f"##{ending}" for ending in endings)]


def _spelt(word):
    return "".join(word).replace("##", "")


def _case(words, other_pieces=()):
    pieces = dict.fromkeys([*(piece for word in words for piece in word), *other_pieces])
    vocab = {piece: number for number, piece in enumerate(pieces)}
    return {"text": " ".join(map(_spelt, words)), "vocab": vocab}
