title: WordPiece tokenization
track: {name: bert, step: 1}
difficulty: medium

statement: |
  BERT has a fixed vocabulary, and spells any other word with pieces from it: `playing` becomes
  `play` and `##ing`. The `##` marks a piece that continues a word. Turn a text into its pieces.

  Lower-case the text with `str.lower`, and split it into words at runs of whitespace. Then, for
  each word:

  1. If it has more than `max_word_length` characters, it becomes one `unk_token`.
  2. Otherwise take the **longest** beginning of the word that is a key of `vocab`, and do the same
     with what is left until nothing is. Every piece but the first is looked up, and returned, with
     `##` in front.
  3. If at some point no piece matches, the **whole word** becomes one `unk_token`. Never go back
     to try a shorter piece.

  Return the pieces of all the words in one list, as strings and not as ids.

requirements:
  - Spaces, tabs and line breaks all separate words. Punctuation is a character like any other.
  - A text without words gives an empty list.
  - "`unk_token` need not be in `vocab`, and an id in `vocab` may be 0. No piece in it is empty."

hints:
  - Write the search for one word first. `text.lower().split()` gives you the words.
  - >-
    Keep a position `start` in the word. Try `word[start:end]` with `end` going down from the
    word's length, and put `##` in front when `start > 0`.
  - >-
    Collect a word's pieces in a list of their own. Add that list to the result if you reach the
    word's end, and add `unk_token` in its place if no `end` matches.

function: wordpiece_tokenize
parameters:
  text: {type: str, about: It has W words.}
  vocab: {type: "dict[str, int]", about: Each piece's id.}
  unk_token: {type: str, default: "[UNK]", draw: {choice: ["<unk>", "[?]"]}}
  max_word_length: {type: int, min: 1, default: 100}
dimensions: {W: 0..}
returns: list[str]

examples:
  - input:
      text: Playing unplayed
      vocab: {play: 0, un: 1, "##play": 2, "##in": 3, "##ing": 4, "##ed": 5}
    output: [play, "##ing", un, "##play", "##ed"]
    explanation: After `play`, both `##in` and `##ing` match, and the longer one wins.
  - input:
      text: cats catnip
      vocab: {cat: 0, "##s": 1, "##n": 2}
    output: [cat, "##s", "[UNK]"]
    explanation: >-
      `catnip` gets as far as `cat` and `##n`. Nothing matches `ip`, so those two are thrown away.
  - input:
      text: go going
      vocab: {go: 0, "##ing": 1}
      unk_token: <unk>
      max_word_length: 4
    output: [go, <unk>]

hidden:
  - group: ordinary sentences
    count: 6
    weight: 6
    sizes: {W: 3..8}
    omit: [unk_token, max_word_length]
    generator: sentence
  - group: capitals and whitespace
    count: 3
    weight: 3
    sizes: {W: 2..5}
    omit: [unk_token, max_word_length]
    generator: capitals_and_spaces
    cases:
      - input: {text: "I     Am\r\nA\tCAT\n", vocab: {i: 0, am: 1, a: 2, cat: 3}}
  - group: other letters
    count: 1
    generator: other_letters
  - group: unknown words
    count: 3
    weight: 3
    sizes: {W: 1..4}
    omit: [max_word_length]
    generator: unknown_words
  - group: the length limit
    count: 3
    weight: 2
    generator: long_words
    cases:
      - input:  # 100 letters, then 101
          text: >-
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
            aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
          vocab: {a: 0, "##a": 1, "##aaaaaaaaaa": 2}
  - group: repeated pieces
    count: 1
    omit: [unk_token, max_word_length]
    generator: repeated_pieces
  - group: known but too long
    count: 1
    weight: 0.5
    generator: known_long_word
  - group: long pieces and punctuation
    count: 1
    weight: 0.5
    generator: long_pieces
  - group: awkward words
    count: 1
    weight: 3
    omit: [unk_token, max_word_length]
    generator: misleading_pieces
    cases:
      - input: {text: abcd ab, vocab: {ab: 0, abc: 1, "##cd": 2}}  # only going back would cover it
      - input: {text: sunset set, vocab: {sun: 0, set: 1}}
      - input: {text: ing sing, vocab: {s: 0, "##ing": 1}}
      - input: {text: "Don't stop, CAFÉ!", vocab: {don: 0, "##'t": 1, stop: 2, ",": 3, café: 4, "##!": 5}}
      - input: {text: a aa a, vocab: {a: 7, "##a": 8}, max_word_length: 1}
      - input: {text: cats cat, vocab: {cats: 0, cat: 1}, max_word_length: 3}  # known, but too long
      - input:
          text: internationalisations uncharacteristically
          vocab: {inter: 0, internationalisation: 1, "##s": 2, un: 3, "##characteristically": 4}
  - group: empty vocabulary
    count: 1
    weight: 0.5
    omit: [unk_token, max_word_length]
    generator: no_pieces
  - group: nothing to match
    count: 1
    omit: [unk_token, max_word_length]
    generator: no_words
    cases:
      - input: {text: "", vocab: {a: 0}}
      - input: {text: " \t\n", vocab: {a: 0}}
      - input: {text: two words, vocab: {}}
  - group: a full page
    count: 1
    weight: 2
    sizes: {W: 300..400}
    omit: [unk_token, max_word_length]
    generator: sentence

also_correct:
  - also_correct/bert_wordpiece.py

mistakes:
  - name: not-lower-cased
    replace: [".lower()", ""]
    message: >-
      Words with capitals aren't found in the vocabulary. They must be looked up in lower case.
  - name: case-folded
    replace: [".lower()", ".casefold()"]
    message: >-
      Letters are respelt, such as ß as ss, so some words aren't found. Only their case may change.
      If your code has `casefold`: It respells such letters, and lower() doesn't.
  - name: split-on-spaces-only
    replace: [".split()", '.split(" ")']
    variants:
      - replace: ["text.lower().split()", 'filter(None, text.lower().split(" "))']
    message: >-
      Some whitespace doesn't separate words as it should. Any run of it must separate them, tabs
      and line breaks included.
      If your code has `split(" ")`: That splits at each single space. split() with no argument
      handles any run of whitespace.
  - name: shortest-match
    replace: ["max(ends)", "min(ends)"]
    message: The shortest piece that matches is taken. The longest is due.
  - name: one-letter-pieces-missed
    replace: ["range(1, len(word) + 1)", "range(2, len(word) + 1)"]
    message: >-
      A piece of one letter, such as "##s", never matches. The search must go down to a single
      letter.
  - name: no-prefix-in-lookup
    replace: ['word[longest:], "##"', 'word[longest:], ""']
    message: Pieces that continue a word aren't found. They must be looked up with "##" in front.
  - name: no-prefix-in-result
    replace: ["append(prefix + ", "append("]
    message: >-
      Continuing pieces come back without their "##". Each is due as the vocabulary spells it.
  - name: pieces-kept-before-unknown
    edits:
      - ["return None", "return [*pieces, None]"]
      - ["pieces or [unk_token]", "[piece or unk_token for piece in pieces or [None]]"]
    message: >-
      A word that gets stuck keeps the pieces found so far. The whole word must become one
      unk_token.
  - name: unknown-token-fixed
    replace: ["[unk_token]", '["[UNK]"]']
    message: Unknown words always become "[UNK]". They must become unk_token.
  - name: limit-off-by-one
    replace: ["<= max_word_length", "< max_word_length"]
    message: >-
      A word of exactly max_word_length characters is refused as too long. Only longer ones should
      be.
  - name: limit-ignored
    replace: [" if len(word) <= max_word_length else None", ""]
    message: A word longer than max_word_length is still split. It must become one unk_token.
  - name: id-zero-is-missing
    replace: ["prefix + word[:end] in vocab", "vocab.get(prefix + word[:end])"]
    message: >-
      The piece with id 0 is never found. It must match like any other.
      If your code has `.get(`: An id of 0 counts as false, and `piece in vocab` is true for it.
  - name: prefix-counted
    replace: ["word[longest:]", "word[len(prefix) + longest :]"]
    message: >-
      Two letters are skipped after each continuing piece. Its "##" is no part of the word, so the
      next piece must start right after its letters.
  - name: unknown-token-spelt-out
    replace: ["[unk_token]", "unk_token"]
    variants:
      - replace:
          - "pieces or [unk_token]"
          - "pieces or (unk_token if len(word) <= max_word_length else [unk_token])"
    message: >-
      unk_token comes back one character at a time. It is due as one item.
      If your code has `+=` or `extend(`: If that adds a string to a list, each character becomes an
      item.
  - name: known-word-not-limited
    replace: ["<= max_word_length", "<= max_word_length or word in vocab"]
    message: >-
      A word that is in the vocabulary is kept although it is longer than max_word_length. It must
      become one unk_token, like any other word of that length.
  - name: repeated-piece-lost
    replace: ["word[longest:]", 'word.replace(word[:longest], "")']
    variants:
      - replace: ["    return pieces", "    return list(dict.fromkeys(pieces))"]
    message: >-
      Where the same letters come again in a word, pieces are missing. Every part of the word is
      due, as often as it occurs.
      If your code has `.replace(`: Without a count, it replaces every occurrence.

stages:
  words:
    value: text.lower().split()
    about: The text in lower case, split at runs of whitespace
  pieces: {value: tokens, about: "Each word's longest pieces in turn, or one unk_token for it"}
