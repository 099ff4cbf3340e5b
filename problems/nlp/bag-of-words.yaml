title: Bag of words
track: {name: nlp, step: 3}
difficulty: easy

statement: |
  A classifier needs vectors of one length, but texts come in any length. A *bag of words* forgets the
  order of a text's tokens, and keeps only how often each word of a fixed vocabulary occurs.

  Return an array or a list of ints, with one entry for each word of `vocab` and **in the same order**.
  Entry `i` is the number of tokens that equal `vocab[i]`. Tokens that aren't in the vocabulary are
  ignored.

requirements:
  - Case and punctuation count, so `"Cat"` and `"cat,"` both differ from `"cat"`.
  - No word occurs twice in `vocab`, which need not be sorted.

hints:
  - Start with a zero for each word of the vocabulary. `np.zeros` makes floats unless you pass `dtype=int`.
  - A dict from each word to its position saves searching the vocabulary for every token.
  - >-
    With `position = {word: i for i, word in enumerate(vocab)}`, add 1 to `counts[position[token]]` for
    each token that is in `position`.

function: bag_of_words_vector
parameters:
  tokens: list[str, N]
  vocab: list[str, V]
dimensions: {N: 0..}
returns: int64[V] | int32[V] | list[int, V]

examples:
  - input: {tokens: [the, cat, sees, the, dog], vocab: [the, dog, bird, cat]}
    output: [2, 1, 0, 1]
    explanation: '`"bird"` never occurs, but keeps its place. `"sees"` isn''t in the vocabulary, so it is ignored.'
  - input: {tokens: [Cat, cats, cat], vocab: [dog, cat]}
    output: [0, 1]
    explanation: Only the last token equals `"cat"`.
  - input: {tokens: [], vocab: [dog, cat]}
    output: [0, 0]
    explanation: With no tokens, each word still has its entry.

hidden:
  - group: known words
    count: 5
    weight: 5
    sizes: {N: 9..20, V: 4..8}
    generator: known
  - group: unknown words
    count: 5
    weight: 6
    sizes: {N: 9..20, V: 4..8}
    generator: some_unknown
  - group: nearly a known word
    count: 3
    weight: 4
    sizes: {N: 9..20, V: 3..6}
    generator: near_misses
    cases:
      - input: {tokens: [US, us, New York, "!", us, café, "42"], vocab: [us, "!", US, café, New York, New, "42"]}
  - group: edges
    weight: 2
    cases:
      - input: {tokens: [], vocab: [cat, dog]}
      - input: {tokens: [bird, fish], vocab: [dog, cat, cow]}
      - input: {tokens: [go, go, go], vocab: [go]}
      - input: {tokens: [a], vocab: [b, a]}
  - group: more than letters
    count: 1
    weight: 0.5
    sizes: {N: 6..12, V: 3}
    generator: unusual
  - group: a long text
    count: 1
    weight: 2
    sizes: {N: 1000, V: 100}
    generator: long_text

also_correct:
  - also_correct/bag_of_words.py

mistakes:
  - name: presence-only
    replace: ["+= 1", "= 1"]
    message: >-
      No entry goes above 1. Every occurrence must count.
      If your code has `[indices] += 1` or `[ids] += 1` or `[positions] += 1`: With several indices
      at once, that adds only once for a repeated one.
  - name: vocabulary-sorted
    replace: ["enumerate(vocab)", "enumerate(sorted(vocab))"]
    message: The counts are in alphabetical order. They must be in the order of vocab.
  - name: unknown-token-fails
    replace: ["token in position", "True"]
    variants:
      - edits: [["token in position", "True"], ["position[token]", "vocab.index(token)"]]
    message: A token that isn't in the vocabulary raises an error. It must count for nothing.
  - name: unknown-token-counted
    edits: [["token in position", "True"], ["position[token]", "position.get(token, {value})"]]
    values: [0, -1]
    message: >-
      Unknown tokens are added to the first or the last word's count. They must count for nothing.
  - name: first-word-skipped
    replace: ["token in position", "position.get(token)"]
    message: >-
      The first word of the vocabulary is never counted. It must count like any other.
      If your code has `.get(`: A position of 0 counts as false in a test.
  - name: lower-cased
    replace: ["in tokens:", "in map(str.lower, tokens):"]
    message: >-
      The counts are those of lower-cased tokens. Tokens that differ in case must count as
      different.
  - name: part-of-a-word
    replace: ["return counts", "return np.array([' '.join(tokens).count(word) for word in vocab])"]
    message: >-
      A word is also counted inside longer tokens. Only an equal token should count.
      If your code has `.count(`: On a string, it counts substrings.
  - name: absent-words-dropped
    replace: ["return counts", "return counts[counts > 0]"]
    message: Words that don't occur are left out. Each must keep its place, with a 0.

stages:
  positions:
    value: "[vocab.index(token) for token in tokens if token in vocab] or None"
    axes: [known token]
    about: Where each known token stands in the vocabulary
    optional: true  # a Counter needs no positions
