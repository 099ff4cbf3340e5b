import re
from collections import Counter


class SimpleTokenizer:
    """The special tokens are there from the start, and words are added one at a time."""

    pad_token, unk_token, bos_token, eos_token = "<PAD>", "<UNK>", "<BOS>", "<EOS>"

    def __init__(self):
        self.word_to_id, self.id_to_word = {}, {}
        for token in self.pad_token, self.unk_token, self.bos_token, self.eos_token:
            self.add(token)

    @property
    def vocab_size(self):
        return len(self.id_to_word)

    def add(self, word):
        self.word_to_id[word] = self.vocab_size
        self.id_to_word[self.vocab_size] = word

    def build_vocab(self, texts):
        for word in sorted(Counter(re.findall(r"\S+", " ".join(texts).lower()))):
            self.add(word)

    def encode(self, text):
        return [self.word_to_id.get(word.lower(), 1) for word in re.findall(r"\S+", text)]

    def decode(self, ids):
        text = ""
        for i in ids:
            text += " " + self.id_to_word[i if 0 <= i < self.vocab_size else 1]
        return text[1:]
