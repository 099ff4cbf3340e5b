title: Padding sequences
track: {name: sequences, step: 1}
difficulty: easy

statement: |
  Sentences differ in length, but a batch has to be a rectangle. Turn $N$ lists of token ids into
  an array with $N$ rows and $L$ columns.

  $L$ is `max_len` or, if that is None, the length of the longest sequence. Fill a shorter sequence
  up on the **right** with `pad_value`. Of a longer one, keep the **first** $L$ ids.

  If there are no sequences at all, the array has no rows, and its width doesn't matter: the shapes
  `(0, L)`, `(0, 0)` and `(0,)` are all accepted.

requirements:
  - A sequence may be empty, and `max_len` may be 0.

hints:
  - Settle `L` first. Test `max_len is None`, because 0 is a length too.
  - It is easier to start from an array that is all padding, with `np.full`, than to add padding.
  - For each row, `kept = seq[:L]`, and then `result[row, :len(kept)] = kept`.

function: pad_sequences
parameters:
  seqs: {type: "list[int, N, _]", draw: {uniform: [1, 99]}}
  pad_value: {type: int, default: 0, draw: {choice: [-100, -1, 100]}}
  max_len: {type: int | None, min: 0, default: null}
dimensions: {N: 0.., L: 0..}
returns: int64[N, L] | int32[N, L]
loose_empty: true

examples:
  - input: {seqs: [[1, 2, 3], [4], [5, 6]]}
    output: [[1, 2, 3], [4, 0, 0], [5, 6, 0]]
  - input: {seqs: [[1, 2, 3], [], [4]], pad_value: -1, max_len: 2}
    output: [[1, 2], [-1, -1], [4, -1]]
    explanation: The first sequence loses its end, and the empty one is all padding.
  - input: {seqs: []}
    output: []

hidden:
  - group: to the longest
    count: 4
    weight: 4
    sizes: {N: 4..8, _: 1..9}
    omit: [pad_value, max_len]
  - group: another pad value
    count: 3
    weight: 3
    sizes: {N: 4..8, _: 1..9}
    draw:
      seqs: {uniform: [0, 9]}
      max_len: {constant: null}
    cases:
      - input: {seqs: [[5, 2, 5, 0, 7], [5], [3, 5]], pad_value: 5}  # an id like any other
  - group: cut to length
    count: 4
    weight: 4
    sizes: {N: 5..8, _: 1..12, max_len: 1..5}
  - group: longer than any
    count: 2
    weight: 3
    sizes: {N: 1..4, _: 1..4}
    draw:
      max_len: {type: int, uniform: [5, 7]}
  - group: empty sequences
    count: 1
    weight: 2
    sizes: {N: 2..3, _: 0, max_len: 1..4}
    cases:
      - input: {seqs: [[], [7, 8], []]}
      - input: {seqs: [[], []]}
      - input: {seqs: [[]], pad_value: 9, max_len: 3}
  - group: length 0
    count: 1
    sizes: {N: 2..4, max_len: 0}
  - group: no sequences
    count: 1
    sizes: {N: 0}
    omit: [max_len]
    cases:
      - input: {seqs: [], max_len: 0}
      - input: {seqs: [], max_len: 4}
  - group: repeated sequences
    count: 1
    weight: 0.5
    sizes: {N: 7..9, _: 1..2}
    draw:
      seqs: {choice: [1, 2]}
      max_len: {constant: 2}
    cases:
      - input: {seqs: [[4, 5], [6], [4, 5]], max_len: 2}
  - group: realistic batch
    count: 1
    weight: 2
    sizes: {N: 32, _: 5..160, max_len: 128}
    draw:
      seqs: {uniform: [0, 100000]}

also_correct:
  - also_correct/pad_sequences.py
  - replace: ["np.zeros((0, 0),", "np.zeros((0, max_len or 0),"]
  - replace: ["np.zeros((0, 0),", "np.zeros(0,"]

mistakes:
  - name: padded-on-the-left
    replace: ["[row, : len(kept)]", "[row, max_len - len(kept) :]"]
    message: >-
      The padding is on the left. Each sequence must start in column 0, with the padding after it.
  - name: cut-on-the-left
    replace: ["seq[:max_len]", "seq[max(len(seq) - max_len, 0) :]"]
    message: A long sequence loses its beginning. Its first max_len ids are due.
  - name: not-cut
    replace: ["seq[:max_len]", "seq"]
    message: A sequence longer than max_len fails. Only its first max_len ids are due.
  - name: pad-value-ignored
    replace: ["max_len), pad_value", "max_len), 0"]
    message: The padding is always 0. It must be pad_value.
  - name: max-len-only-a-cap
    replace: ["if max_len is None:", "if max_len is None or max_len > max(map(len, seqs)):"]
    message: >-
      The result is never wider than the longest sequence. A given max_len must be the width, even
      if every sequence is shorter.
  - name: zero-taken-for-none
    replace: ["max_len is None", "not max_len"]
    message: >-
      With a max_len of 0 the rows aren't empty. 0 is a width like any other, so the shape must be
      (N, 0).
  - name: largest-for-longest
    replace: ["max(len(seq) for seq in seqs)", "len(max(seqs))"]
    message: >-
      The width is the length of the sequence that sorts last. That of the longest is due.
      If your code has `max(seqs)`: That compares the lists' ids, not their lengths.
  - name: no-sequences-fails
    replace: ["if not seqs:", "if not seqs and max_len is not None:"]
    message: >-
      With no sequences and no max_len, the call fails. An array with no rows is due.
      If your code has `max(`: The maximum of nothing is an error, unless Python's max is given
      `default`, or NumPy's `initial`.
  - name: repeated-sequence-lost
    replace: ["padded[row,", "padded[seqs.index(seq),"]
    message: >-
      A sequence that equals an earlier one comes out as padding alone. Each must fill its own row.

stages:
  width:
    value: max_len if seqs else None
    about: max_len or, if that is None, the longest length
  padded rows: {value: padded, about: "Each sequence cut to the width, then filled up on the right"}
