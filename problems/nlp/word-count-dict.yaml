title: Counting words
track: {name: nlp, step: 2}
difficulty: easy

statement: |
  Building a vocabulary starts with counting. The counts say which words are too rare to learn anything
  about, and which are too common to mean much.

  Each sentence is a list of tokens. Return one dict that maps every token to how often it occurs in
  all the sentences together. A token that comes twice in a sentence counts twice.

requirements:
  - Take the tokens as they are. Case and punctuation count, so `"The"` and `"the"` are two keys.
  - A sentence may be empty. With no tokens at all, return `{}`.
  - The keys may be in any order, and a `Counter` or a `defaultdict` is accepted.

hints:
  - You need two loops, one over the sentences and one over each sentence's tokens.
  - Make one dict before both loops. A token that you meet for the first time has no count to add to yet.
  - "`counts[token] = counts.get(token, 0) + 1` serves new and known tokens alike."

function: word_count_dict
parameters:
  sentences: list[str, S, _]
dimensions: {S: 0..}
returns: dict[str, int]

examples:
  - input: {sentences: [[the, cat, sees, the, dog], [the, dog, runs]]}
    output: {the: 3, cat: 1, sees: 1, dog: 2, runs: 1}
    explanation: '`"the"` occurs twice in the first sentence and once in the second.'
  - input: {sentences: [[Go, go, "!"], [], [go]]}
    output: {Go: 1, go: 2, "!": 1}
    explanation: '`"Go"` and `"go"` are counted apart, and the empty sentence adds nothing.'
  - input: {sentences: []}
    output: {}
    explanation: With no sentences there is nothing to count.

hidden:
  - group: several sentences
    count: 7
    weight: 8
    sizes: {S: 2..5, length: 6..9}
    generator: ordinary
  - group: one sentence
    count: 2
    weight: 2
    sizes: {S: 1, length: 6..12}
    generator: ordinary
  - group: capitals and punctuation
    count: 3
    weight: 4
    sizes: {S: 2..4, length: 5..7}
    generator: untidy
    cases:
      - input: {sentences: [[New York, is, new], ["42", café, New York, "42"]]}
  - group: empty sentences
    count: 1
    weight: 2
    sizes: {S: 3..5, _: 0..2}
    draw:
      sentences: {choice: [go, New York]}
    cases:
      - input: {sentences: []}
      - input: {sentences: [[], []]}
      - input: {sentences: [[], [a, b, a], [], [b]]}
  - group: a small corpus
    count: 1
    weight: 2
    sizes: {S: 80, length: 20}
    generator: corpus

also_correct:
  - also_correct/word_count_dict.py

mistakes:
  - name: once-per-sentence
    replace: ["token in sentence:", "token in dict.fromkeys(sentence):"]
    message: >-
      These are the numbers of sentences that hold each token. Repeats within a sentence must count
      too.
  - name: never-above-one
    replace: ["counts.get(token, 0) + 1", "1"]
    message: Every count is 1. Each occurrence must add 1.
  - name: off-by-one
    replace: ["get(token, 0)", "get(token, {value})"]
    values: [1, -1]
    message: Every count is off by one. After its first occurrence, a token's count must be 1.
  - name: one-sentence-only
    replace: ["in sentences:", "in sentences[{value}]:"]
    values: [":1", "-1:"]
    variants:
      - replace: ["counts.get(token, 0) + 1", "sentence.count(token)"]
    message: >-
      A token's count comes from one sentence only. The sentences' counts must add up.
      If your code has `.update(Counter` or `.update({` or `.update(dict`: On a plain dict, it
      replaces the counts that are there.
  - name: lower-cased
    replace: ["token in sentence:", "token in map(str.lower, sentence):"]
    message: >-
      The counts are those of lower-cased tokens. Tokens that differ in case must be different keys.
  - name: letters-counted
    replace: ["token in sentence:", "token in ''.join(sentence):"]
    message: >-
      The keys are single characters. Each sentence is a list of whole tokens, and those must be the
      keys.
