title: Removing stopwords
track: {name: nlp, step: 1}
difficulty: easy

statement: |
  Words such as "the" and "of" occur in nearly every text, so they say little about any one of them.
  They are called *stopwords*, and are often dropped before words are counted or searched.

  Return a list of the tokens that aren't in `stopwords`. They keep their order and their repeats.

requirements:
  - >-
    A token is dropped only if it equals a stopword exactly. Case and punctuation count, so `"The"` and
    `"the,"` both differ from `"the"`.

hints:
  - Build a new list. If you remove items from a list while you loop over it, the loop skips some.
  - A set is quick to search, so it suits the stopwords. The tokens would lose their order and repeats in one.
  - With `unwanted = set(stopwords)`, keep each `token` for which `token not in unwanted`.

function: remove_stopwords
parameters:
  tokens: list[str, N]
  stopwords: list[str, S]
dimensions: {N: 0.., S: 0..}
returns: list[str]

examples:
  - input: {tokens: [the, cat, is, on, the, other, cat], stopwords: [the, is, on, a]}
    output: [cat, other, cat]
    explanation: '`"cat"` stays twice. `"other"` contains `"the"`, but isn''t equal to it.'
  - input: {tokens: [The, end, of, the, road], stopwords: [of, the]}
    output: [The, end, road]
    explanation: '`"The"` has a capital letter, so it isn''t the stopword `"the"`.'
  - input: {tokens: [], stopwords: []}
    output: []

hidden:
  - group: ordinary text
    count: 6
    weight: 7
    sizes: {N: 8..16, S: 3..6}
    generator: ordinary
  - group: capital letters
    count: 3
    weight: 4
    sizes: {N: 6..12, S: 2..5}
    generator: capitals
  - group: nearly a stopword
    count: 2
    weight: 2
    sizes: {N: 6..12, S: 2..5}
    generator: near_misses
  - group: punctuation
    count: 2
    weight: 2
    sizes: {N: 6..12, S: 2..5}
    generator: punctuation
  - group: nothing or everything goes
    weight: 2
    cases:
      - input: {tokens: [], stopwords: [the]}
      - input: {tokens: [to, be, or, not, to, be, is, the, question], stopwords: []}
      - input: {tokens: [a, a, the, a], stopwords: [the, a, the]}
      - input: {tokens: [of], stopwords: [of]}
      - input: {tokens: [the, cat, is, a, pet], stopwords: [cat]}
      - input: {tokens: ["42", "!", café, I, "?", x], stopwords: ["!", I]}
  - group: no stopwords
    count: 1
    weight: 0.5
    sizes: {N: 6..12, S: 0}
    draw:
      tokens: {choice: [the, a, is, and]}
  - group: only stopwords
    count: 1
    weight: 0.5
    sizes: {N: 3..6, S: 2..4}
    generator: only_stopwords
  - group: unusual stopwords
    count: 1
    weight: 0.5
    sizes: {N: 6..12, S: 2..4}
    generator: unusual
  - group: a full stop as a stopword
    count: 1
    weight: 0.5
    sizes: {N: 6..12, S: 2..4}
    generator: marks
  - group: a long text
    count: 1
    weight: 2
    sizes: {N: 1000, S: 12}
    generator: ordinary

also_correct:
  - also_correct/remove_stopwords.py

mistakes:
  - name: stopwords-kept
    replace: ["not in", "in"]
    message: Only the stopwords are left. The other tokens are due.
  - name: case-ignored
    replace: ["if token not", "if token.lower() not"]
    variants:
      - edits: [["if token not", "if token.lower() not"], ["set(stopwords)", "{word.lower() for word in stopwords}"]]
      - replace: ["in tokens", "in map(str.lower, tokens)"]
      - replace: ["[token for", "[token.lower() for"]
    message: >-
      The result is that of lower-cased tokens, in the comparison or in the list. Tokens must keep
      their case in both.
  - name: repeats-dropped
    replace: ["in tokens", "in {value}"]
    values: [dict.fromkeys(tokens), sorted(set(tokens))]
    message: >-
      Each token is kept only once. A token that isn't a stopword must stay as often as it occurs.
  - name: removed-while-looping
    replace:
      - &result "return [token for token in tokens if token not in unwanted]"
      - |-
        for token in tokens:
                if token in unwanted:
                    tokens.remove(token)
            return tokens
    message: >-
      Where stopwords follow each other, some survive. Every one must go.
      If your code has `.remove(` or `.pop(` or `del`: A loop over a list skips the next item when
      one is taken out of that list.
  - name: first-occurrence-only
    replace:
      - *result
      - |-
        for word in stopwords:
                if word in tokens:
                    tokens.remove(word)
            return tokens
    message: >-
      Each stopword is removed only once. Every occurrence must go.
      If your code has `.remove(`: It takes out the first occurrence alone.
  - name: part-of-a-word
    replace: ["token not in unwanted", "{value}"]
    values: ["not any(word in token for word in unwanted)", "token not in ' '.join(stopwords)"]
    message: >-
      A token is dropped when it only contains a stopword, or is part of one. Only a token that
      equals one should go.
      If your code has `join`: On a string, `in` looks for a substring.
  - name: punctuation-ignored
    replace: ["token not in unwanted", "{value}"]
    values: ["token.strip('.,!') not in unwanted", "token.isalpha() and token not in unwanted"]
    message: >-
      Tokens with punctuation are dropped though they equal no stopword. Punctuation must count as
      part of a token.
  - name: joined
    replace: [*result, "return ' '.join(token for token in tokens if token not in unwanted)"]
    message: The tokens are joined into one string. A list is due.
  - name: once-for-each-stopword
    replace: ["if token not in unwanted", "for word in stopwords if token != word"]
    message: >-
      A token comes out once for each stopword that it differs from. It must come out once if it
      differs from them all, and else not at all.
  - name: no-stopwords-mishandled
    replace: ["set(stopwords)", "set(stopwords or ['the', 'a', 'is', 'and'])"]
    variants:
      - replace: ["set(stopwords)", "set(stopwords or tokens)"]
    message: >-
      With an empty list of stopwords, tokens are dropped. They must all stay then.
