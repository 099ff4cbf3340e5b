title: A word-level tokenizer
track: {name: transformer, step: 1}
difficulty: easy

statement: |
  A Transformer reads numbers, so text must first become a list of ids. The simplest tokenizer
  gives each word an id of its own. It keeps the first four ids for special tokens, and holds
  their spellings in attributes:

  | id | token | attribute | stands for |
  |---|---|---|---|
  | 0 | `<PAD>` | `pad_token` | padding |
  | 1 | `<UNK>` | `unk_token` | an unknown word |
  | 2 | `<BOS>` | `bos_token` | the beginning of a sequence |
  | 3 | `<EOS>` | `eos_token` | the end of a sequence |

  To find the words of a text, lower-case it with `str.lower` and split it at runs of whitespace.

  - `build_vocab(texts)` numbers the distinct words of all the texts from 4 upwards, in **sorted**
    order. It returns nothing, and sets three attributes: the dict `word_to_id`, its inverse
    `id_to_word`, and their length `vocab_size`. All three include the special tokens.
  - `encode(text)` returns a list with the id of each word, or 1 if the word isn't in the
    vocabulary. It adds no `<BOS>` or `<EOS>`, and learns no new words.
  - `decode(ids)` returns the ids' words, joined by single spaces. Special tokens are written out
    like any word, and an id that isn't in the vocabulary becomes `<UNK>`.

requirements:
  - Spaces, tabs and line breaks all separate words. Punctuation is part of its word.
  - The order is that of Python's `sorted`, on the lower-cased words.
  - A text may have no words, and `texts` and `ids` may be empty. No text spells a special token.
  - Each tokenizer has a vocabulary of its own, which only `build_vocab` changes.
  - "`build_vocab` is called once, before anything is read. Until then the attributes may hold anything."

hints:
  - >-
    `text.lower().split()` gives a text's words. `build_vocab` and `encode` must find them in the
    same way.
  - >-
    Collect the words of all the texts in one set, and sort it. With the four special tokens in
    front, each entry's place in the list is its id.
  - >-
    `dict(enumerate(special + words))` is `id_to_word`, and `word_to_id` has its pairs swapped.
    `self.word_to_id.get(word, 1)` and `self.id_to_word.get(i, "<UNK>")` deal with unknowns.

defines: [SimpleTokenizer]
parameters:
  texts: {type: "list[str, T]", about: The texts to learn from.}
  text: {type: str, about: A text to encode.}
  ids: {type: "list[int]", about: Ids to decode.}
dimensions: {T: 0..}
scenario: |
  tok = SimpleTokenizer()
  tok.build_vocab(texts)
  word_to_id, id_to_word = dict(tok.word_to_id), dict(tok.id_to_word)
  encoded = tok.encode(text)
  decoded = tok.decode(ids)
  vocab_size = tok.vocab_size
  special = [tok.pad_token, tok.unk_token, tok.bos_token, tok.eos_token]
  unchanged = tok.word_to_id == word_to_id and tok.id_to_word == id_to_word
returns:
  word_to_id: {type: "dict[str, int]", weight: 4}
  id_to_word: {type: "dict[int, str]", weight: 2}
  encoded: {type: "list[int]", weight: 6}
  decoded: {type: str, weight: 5}
  vocab_size: {type: int, weight: 1}
  special: {type: "list[str, 4]", weight: 1}
  unchanged: {type: bool, weight: 1}

examples:
  - input: {texts: [the cat, The dog], text: The bird, ids: [2, 6, 4, 3]}
    output:
      word_to_id: {<PAD>: 0, <UNK>: 1, <BOS>: 2, <EOS>: 3, cat: 4, dog: 5, the: 6}
      id_to_word: {0: <PAD>, 1: <UNK>, 2: <BOS>, 3: <EOS>, 4: cat, 5: dog, 6: the}
      encoded: [6, 1]
      decoded: <BOS> the cat <EOS>
      vocab_size: 7
      special: &special [<PAD>, <UNK>, <BOS>, <EOS>]
      unchanged: true
    explanation: >-
      "the" and "The" are one word. It is seen first but sorts last, so its id is 6. "bird" was
      never seen, and gets the id of `<UNK>`.
  - input: {texts: ["go,  go"], text: "go go, go!", ids: [5, 9, 0]}
    output:
      word_to_id: {<PAD>: 0, <UNK>: 1, <BOS>: 2, <EOS>: 3, go: 4, "go,": 5}
      id_to_word: {0: <PAD>, 1: <UNK>, 2: <BOS>, 3: <EOS>, 4: go, 5: "go,"}
      encoded: [4, 5, 1]
      decoded: go, <UNK> <PAD>
      vocab_size: 6
      special: *special
      unchanged: true
    explanation: A comma or an exclamation mark makes another word of "go". No word has the id 9.
  - input: {texts: [], text: hello, ids: [0, 4]}
    output:
      word_to_id: {<PAD>: 0, <UNK>: 1, <BOS>: 2, <EOS>: 3}
      id_to_word: {0: <PAD>, 1: <UNK>, 2: <BOS>, 3: <EOS>}
      encoded: [1]
      decoded: <PAD> <UNK>
      vocab_size: 4
      special: [<PAD>, <UNK>, <BOS>, <EOS>]
      unchanged: true
    explanation: With no texts, the vocabulary holds only the special tokens.

hidden:
  - {group: plain words, count: 5, weight: 5, sizes: {T: 2..4, W: 5..7}, generator: plain_words}
  - {group: capitals, count: 3, weight: 4, sizes: {T: 2..3, W: 4..5}, generator: capitals}
  - {group: whitespace, count: 2, weight: 3, sizes: {T: 2..3, W: 4..5}, generator: whitespace}
  - group: punctuation and digits
    count: 2
    weight: 3
    sizes: {T: 2..3, W: 4..5}
    generator: punctuation
    cases:
      - input: {texts: ["9 10 Zebra ÉCLAIR", "Straße (a)"], text: "éclair strasse 10", ids: [1, 4, 9, -1]}
  - group: nothing to read
    count: 1
    sizes: {T: 2}
    generator: nothing_to_read
    cases:
      - input: {texts: [], text: any word, ids: [0, 1, 2, 3, 4]}
      - input: {texts: ["", "b a", " \n"], text: "", ids: []}
      - input: {texts: [one], text: " \t", ids: [4, 4]}
  - {group: a large corpus, count: 1, weight: 2, sizes: {T: 40, W: 25}, generator: large_corpus}

also_correct:
  - also_correct/transformers_tokenization.py

mistakes:
  - name: order-of-appearance
    replace:
      - "sorted({word for line in texts for word in line.lower().split()})"
      - "list(dict.fromkeys(word for line in texts for word in line.lower().split()))"
    message: >-
      The words are numbered in the order in which they first appear. Their ids are due in sorted
      order.
  - name: not-lower-cased
    edits: [["line.lower()", "line"], ["text.lower()", "text"]]
    variants:
      - replace: ["line.lower()", "line"]
    message: The vocabulary keeps capitals. It must hold each word in lower case only.
  - name: encode-keeps-capitals
    replace: ["text.lower()", "text"]
    message: >-
      encode treats a word with a capital as unknown. A word must have one id, whatever its case.
  - name: split-on-spaces-only
    edits: [["line.lower().split()", 'line.lower().split(" ")'], ["text.lower().split()", 'text.lower().split(" ")']]
    variants:
      - replace: ["line.lower().split()", 'line.lower().split(" ")']
      - replace: ["text.lower().split()", 'text.lower().split(" ")']
    message: >-
      The words are those of a split at single spaces. Any run of whitespace must separate words,
      tabs and line breaks included. If your code has `split(" ")`: That splits at each single
      space. split() with no argument handles any run of whitespace.
  - name: size-without-special-tokens
    replace: ["len(self.word_to_id)", "len(words)"]
    message: vocab_size counts only the words. The four special tokens must count too.
  - name: unknown-words-dropped
    replace: ["for word in pieces]", "for word in pieces if word in self.word_to_id]"]
    message: >-
      The ids of unknown words are missing from encode's result. Each such word is due as 1, the id
      of <UNK>.
  - name: vocabulary-grows
    replace: ["self.word_to_id.get(", "self.word_to_id.setdefault("]
    variants:
      - replace: ["self.id_to_word.get(", "self.id_to_word.setdefault("]
    message: >-
      An unknown word or id is in the vocabulary afterwards. The vocabulary must stay as build_vocab
      left it.
      If your code has `defaultdict(` or `setdefault`: setdefault adds a missing key, and so does []
      on a defaultdict. In encode or decode, that can change the vocabulary.
  - name: bos-and-eos-added
    replace: ["[self.word_to_id.get(word, unknown) for word in pieces]", "[2, *(self.word_to_id.get(word, unknown) for word in pieces), 3]"]
    message: >-
      encode gives the ids of <BOS> and <EOS> around the others. One id is due for each word, and no
      more.
  - name: special-tokens-dropped
    replace: ["for i in ids]", "for i in ids if i not in {value}]"]
    values: ["(0, 2, 3)", "(0, 1, 2, 3)", "(0,)"]
    message: >-
      Special tokens are missing from decode's result. Each is due in the text, like any other word.
  - name: unknown-id-not-handled
    replace: ["self.id_to_word.get(i, self.unk_token)", "self.id_to_word[i]"]
    variants:
      - replace: ["for i in ids]", "for i in ids if i in self.id_to_word]"]
    message: An id outside the vocabulary makes decode fail, or leaves no word. It is due as <UNK>.
  - name: sorted-before-lower-casing
    edits:
      - - "sorted({word for line in texts for word in line.lower().split()})"
        - "[word.lower() for word in sorted(set(\" \".join(texts).split()))]"
      - ["len(self.word_to_id)", "len(self.id_to_word)"]
    variants:
      - replace:
          - "sorted({word for line in texts for word in line.lower().split()})"
          - "list(dict.fromkeys(word.lower() for word in sorted(\" \".join(texts).split())))"
    message: >-
      The ids are those of words sorted with their capitals, which come before all small letters.
      One id is due for each distinct lower-cased word, sorted after lower-casing.
  - name: texts-run-together
    replace: ["for line in texts", "for line in [\"\".join(texts)]"]
    message: >-
      The last word of one text and the first of the next count as one word. The end of a text must
      end a word.
  - name: trailing-space
    replace: ["\" \".join(tokens)", "\"\".join(token + \" \" for token in tokens)"]
    message: >-
      decode's result ends in a space. Spaces belong only between the words.

stages:
  sorted words:
    value: words
    function: build_vocab
    axes: [word]
    about: The distinct lower-cased words of all the texts, sorted
    feeds: [word_to_id, id_to_word]  # vocab_size is right in any order
  words to encode:
    value: pieces
    axes: [word]
    about: The text in lower case, split at runs of whitespace
    optional: true
    feeds: [encoded]
  decoded words:
    value: tokens
    axes: [id]
    about: Each id's word, or the unknown token
    optional: true
    feeds: [decoded]
