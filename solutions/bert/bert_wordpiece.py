def wordpiece_tokenize(text, vocab, unk_token="[UNK]", max_word_length=100):
    tokens = []
    for word in text.lower().split():
        pieces = split_word(word, vocab) if len(word) <= max_word_length else None
        tokens += pieces or [unk_token]
    return tokens


def split_word(word, vocab):
    """The word's pieces, or None if at some point no piece matches."""
    pieces, prefix = [], ""
    while word:
        ends = [end for end in range(1, len(word) + 1) if prefix + word[:end] in vocab]
        if not ends:
            return None
        longest = max(ends)
        pieces.append(prefix + word[:longest])
        word, prefix = word[longest:], "##"
    return pieces
