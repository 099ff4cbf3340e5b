title: Token, position and segment embeddings
track: {name: bert, step: 2}
difficulty: easy

statement: |
  BERT's input vector for a token says three things: which token it is, where it stands, and which
  of the two sentences (segments) it belongs to. Each comes from a row of its own table, and the
  three rows are added.

  For sequence $b$ of the batch and position $s$, counted from 0, the result is

  ```
  token_embeddings[token_ids[b, s]]
    + position_embeddings[s]
    + segment_embeddings[segment_ids[b, s]]
  ```

  Return these vectors for the whole batch.

requirements:
  - The position table may have more rows than the sequences have positions.
  - Return the plain sum, with no scaling or normalisation. Id 0 is a token like any other.

hints:
  - An integer array can index a table. `table[ids]` has the shape of `ids`, plus the table's width.
  - >-
    Every sequence uses the same first `S` rows of the position table. An `(S, H)` array broadcasts
    against a `(B, S, H)` one.
  - >-
    Add `token_embeddings[token_ids]`, `position_embeddings[:S]` and the same kind of lookup for
    the segments, where `S = token_ids.shape[1]`.

function: bert_embeddings
parameters:
  token_ids: {type: "int64[B, S]", min: 0, max: V - 1}
  segment_ids: {type: "int64[B, S]", min: 0, max: 1}
  token_embeddings: float64[V, H]
  position_embeddings: float64[P, H]
  segment_embeddings: float64[2, H]
dimensions: {P: S..}
returns: float64[B, S, H]

examples:
  - input:
      token_ids: [[2, 0]]
      segment_ids: [[0, 1]]
      token_embeddings: [[1, 2], [3, 4], [5, 6]]
      position_embeddings: [[10, 10], [20, 20], [30, 30]]
      segment_embeddings: [[100, 100], [200, 200]]
    output: [[[115, 116], [221, 222]]]
    explanation: >-
      The first vector is token 2, position 0 and segment 0: `[5, 6] + [10, 10] + [100, 100]`. The
      third row of the position table isn't used.
  - input:
      token_ids: [[1, 1, 0], [0, 1, 1]]
      segment_ids: [[0, 0, 1], [0, 1, 1]]
      token_embeddings: [[0.5], [-1]]
      position_embeddings: [[0], [0.1], [0.2]]
      segment_embeddings: [[0], [2]]
    output: [[[-1], [-0.9], [2.7]], [[0.5], [1.1], [1.2]]]

hidden:
  - group: ordinary batches
    count: 6
    weight: 8
    sizes: {B: 2..4, S: 5..8, H: 9..12, V: 20..30, P: S + 1..S + 8}
  - group: every position used
    count: 2
    weight: 3
    sizes: {B: 2..4, S: 5..8, H: 9..12, V: 20..30, P: S}
  - group: single sequence
    count: 2
    weight: 2
    sizes: {B: 1, S: 2..6, H: 2..6}
  - group: single position
    count: 1
    sizes: {B: 2..4, S: 1, H: 2..6, P: 2..4}
  - group: single feature
    count: 1
    sizes: {B: 2..4, S: 5..8, H: 1}
  - group: single segment
    count: 2
    weight: 2
    sizes: {B: 2..4, S: 2..6, H: 2..6}
    draw:
      segment_ids: {constant: 0}
  - group: second segment only
    count: 1
    weight: 0.5
    sizes: {B: 2..4, S: 2..6, H: 2..6}
    draw:
      segment_ids: {constant: 1}
  - group: long sequences
    count: 1
    weight: 3
    sizes: {B: 2, S: 128, H: 16, V: 1000, P: 512}

also_correct:
  - also_correct/bert_segment_embedding.py

mistakes:
  - name: positions-left-out
    replace: [" + positions", ""]
    message: >-
      The position embeddings play no part in the result. Row s of their table belongs in the sum at
      position s.
  - name: segments-left-out
    replace: [" + segments", ""]
    message: >-
      The segment embeddings play no part in the result. The row that segment_ids names belongs in
      the sum.
  - name: whole-position-table
    replace: ["[:seq_len]", ""]
    message: >-
      A position table that is longer than the sequences fails. Only its first S rows are due.
  - name: last-position-rows
    replace: ["[:seq_len]", "[-seq_len:]"]
    message: >-
      The results are those of the last S rows of the position table. Its first S rows are due.
  - name: length-from-batch-axis
    replace: ["token_ids.shape[1]", "len(token_ids)"]
    message: >-
      The results are those of as many positions as the batch has sequences. Their number must be
      the sequence length, token_ids.shape[1].
  - name: averaged
    replace: ["tokens + positions + segments", "(tokens + positions + segments) / 3"]
    message: The result is the average of the three embeddings. Their sum is due.
  - name: tokens-scaled
    replace: ["[token_ids]", "[token_ids] * token_embeddings.shape[1] ** 0.5"]
    message: >-
      The results are those of token embeddings times sqrt(H). The first Transformer did that, but
      in BERT they must stay unscaled.
  - name: position-by-sequence
    replace: ["[:seq_len]", "[list(range(len(token_ids))), None]"]
    message: >-
      The results are those of one position vector for a whole sequence, chosen by its place in the
      batch. The token at position s needs row s.
  - name: position-by-token
    replace: ["[:seq_len]", "[token_ids]"]
    message: >-
      The results are those of position vectors looked up by token id. The token at position s needs
      row s, whatever its id.
  - name: token-table-changed
    replace:
      - "    return tokens + positions + segments"
      - "    for b, ids in enumerate(token_ids):\n        for s, token in enumerate(ids):\n            token_embeddings[token] += positions[s] + segments[b, s]\n            tokens[b, s] = token_embeddings[token]\n    return tokens"
    variants:
      - replace:
          - "    return tokens + positions + segments"
          - "    import numpy as np\n    np.add.at(token_embeddings, token_ids, positions + segments)\n    return token_embeddings[token_ids]"
    message: >-
      A token that occurs more than once carries vectors from its other places too. Each sum must
      start from the token's row as it was given.
      If your code has `+=`: A single row of a table is a view of it, so += on that row changes the
      table.

stages:
  token vectors:
    value: tokens
    axes: [B, S, H]
    about: Each token's row of its table
    feeds: [sum]
  position vectors:
    value: positions
    axes: [S, H]
    about: The first S rows of their table
    feeds: [sum]
  segment vectors: {value: segments, axes: [B, S, H], about: Each segment's row of its table}
  sum:
    value: tokens + positions + segments
    axes: [B, S, H]
    about: Each token's three vectors, added up
    feeds: [result]
