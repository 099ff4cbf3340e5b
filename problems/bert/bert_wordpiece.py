"""Generators of texts together with vocabularies that cover them, or just fail to."""

STEMS = ["play", "work", "read", "jump", "walk", "help", "teach", "paint", "look", "open"]
ENDINGS = ["ing", "ed", "er", "able", "ful", "less", "ness", "ly"]
SYLLABLES = ["ba", "do", "ha", "la", "ma", "no", "pa", "to"]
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


def repeated_pieces(rng, sizes, drawn, probe):
    """A word's first piece comes twice more in it, and the word comes twice in the text."""
    first, other = map(str, rng.choice(SYLLABLES, 2, replace=False))
    return _case([[first, f"##{first}", f"##{other}", f"##{first}"]] * 2)


def known_long_word(rng, sizes, drawn, probe):
    """Both words are whole in the vocabulary, and one is a letter over the limit."""
    stem = str(rng.choice(STEMS))
    return _case([[stem + "s"], [stem]]) | {"max_word_length": len(stem)}


def long_pieces(rng, sizes, drawn, probe):
    """A piece of over 20 letters, then a mark, in a word that needs a limit above the default."""
    piece = "".join(rng.choice(STEMS, 6, replace=False))
    word = [piece] + ["##" + piece] * 4 + ["##!"]
    return _case([word], [piece[:4]]) | {"max_word_length": 200}


def misleading_pieces(rng, sizes, drawn, probe):
    """Unknown words that going back, a piece with or without its ##, or a # would seem to cover."""
    a, b, c, d = map(str, rng.choice(SYLLABLES, 4, replace=False))
    pieces = [a, a + b, f"##{b}{c}", d, "#"]
    return _case([], pieces) | {"text": f"{a}{b}{c} {a} {a}{d} {d} {b}{c}"}


def no_words(rng, sizes, drawn, probe):
    """The vocabulary is large, so that an ordinary fault is shown on a smaller probe with words."""
    return _case([], map(str, rng.permutation(STEMS + ENDINGS))) | {"text": " " * rng.integers(4)}


def no_pieces(rng, sizes, drawn, probe):
    return {"text": " ".join(rng.permutation(STEMS)), "vocab": {}}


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
