class SimpleTokenizer:
    """Turns text into ids and back, with one id for each word."""

    def __init__(self):
        """Set the four token attributes."""
        self.pad_token, self.unk_token = "<PAD>", "<UNK>"
        self.bos_token, self.eos_token = "<BOS>", "<EOS>"
        self.word_to_id, self.id_to_word = {}, {}
        self.vocab_size = 0

    def build_vocab(self, texts):
        """Set word_to_id, id_to_word and vocab_size from the texts."""
        special = [self.pad_token, self.unk_token, self.bos_token, self.eos_token]
        words = sorted({word for line in texts for word in line.lower().split()})
        self.id_to_word = dict(enumerate(special + words))
        self.word_to_id = {word: i for i, word in self.id_to_word.items()}
        self.vocab_size = len(self.word_to_id)

    def encode(self, text):
        """Return a list with the id of each word of the text."""
        unknown = self.word_to_id[self.unk_token]
        pieces = text.lower().split()
        return [self.word_to_id.get(word, unknown) for word in pieces]

    def decode(self, ids):
        """Return the words with these ids, as one string."""
        tokens = [self.id_to_word.get(i, self.unk_token) for i in ids]
        return " ".join(tokens)
