title: Masking tokens for pre-training
track: {name: bert, step: 3}
difficulty: medium

statement: |
  BERT learns by guessing tokens that were hidden from it. Of the positions chosen for guessing,
  80% get the `[MASK]` token, 10% get a random token and 10% stay as they are. All the random
  choices have been made for you, so your function draws nothing.

  Where `mask_positions` is true, let $p$ be the value of `replace_probs` at that position:

  - if $p < 0.8$, the token becomes `mask_token_id`;
  - if $0.8 \le p < 0.9$, it becomes the one in `random_tokens` at the same position;
  - if $p \ge 0.9$, it stays.

  In all three cases the label is the **original** token. Where `mask_positions` is false, the
  token stays and the label is -100, which tells the loss to skip that position.

requirements:
  - "`mask_positions` alone says which positions are chosen. No token id is special."

hints:
  - Treat the two results separately. The labels depend only on `mask_positions` and `token_ids`.
  - >-
    Combine boolean arrays with `&`, and bracket each comparison:
    `mask_positions & (replace_probs < 0.8)`.
  - >-
    Start from `token_ids.copy()`. With a boolean array `swap` for the second case,
    `masked_ids[swap] = random_tokens[swap]`. The labels are one `np.where`.

function: apply_mlm_mask
parameters:
  token_ids: {type: "int64[B, S]", min: 0, draw: {uniform: [0, 99]}}
  mask_positions: bool[B, S]
  replace_probs:
    type: float64[B, S]
    min: 0
    below: 1
    draw: {choice: [0.1, 0.5, 0.75, 0.82, 0.85, 0.88, 0.92, 0.95]}
  random_tokens: {type: "int64[B, S]", min: 0, draw: {uniform: [200, 299]}}
  mask_token_id: {type: int, min: 0, default: 103}
returns:
  masked_ids: int64[B, S]
  labels: int64[B, S]
preserve: [token_ids]

examples:
  - input:
      token_ids: [[11, 12, 13, 14]]
      mask_positions: [[true, true, true, false]]
      replace_probs: [[0.3, 0.85, 0.95, 0.1]]
      random_tokens: [[71, 72, 73, 74]]
    output:
      masked_ids: [[103, 72, 13, 14]]
      labels: [[11, 12, 13, -100]]
    explanation: >-
      11 is masked, 12 is swapped and 13 stays, and all three have a label. 14 wasn't chosen, so
      its 0.1 plays no part.
  - input:
      token_ids: [[5, 6], [7, 8]]
      mask_positions: [[false, true], [true, true]]
      replace_probs: [[0.85, 0.8], [0.9, 0]]
      random_tokens: [[21, 22], [23, 24]]
      mask_token_id: 4
    output:
      masked_ids: [[5, 22], [7, 4]]
      labels: [[-100, 6], [7, 8]]

hidden:
  - group: ordinary batches
    count: 6
    weight: 8
    sizes: {B: 2..4, S: 8..16}
    omit: [mask_token_id]
  - group: another mask id
    count: 2
    weight: 3
    sizes: {B: 2..4, S: 8..16}
    cases:
      - input:  # ids that look special, and aren't
          token_ids: [[0, 0, 0, 101, 102, 103, 103]]
          mask_positions: [[true, true, false, true, true, true, false]]
          replace_probs: [[0.85, 0.5, 0.5, 0.5, 0.85, 0.5, 0.5]]
          random_tokens: [[9, 9, 9, 9, 0, 9, 9]]
          mask_token_id: 0
  - group: ids that look special
    count: 1
    weight: 0.5
    sizes: {B: 4..6, S: 12..16}
    draw:
      token_ids: {choice: [0, 101, 102, 103, 50000]}
      mask_positions: {choice: [true, true, true, false]}
      random_tokens: {choice: [0, 0, 103, 250]}
    omit: [mask_token_id]
  - group: p exactly 0.8
    count: 1
    weight: 1.5
    draw:
      mask_positions: {constant: true}
      replace_probs: {constant: 0.8}
    omit: [mask_token_id]
  - group: p exactly 0.9
    count: 1
    weight: 1.5
    draw:
      mask_positions: {constant: true}
      replace_probs: {constant: 0.9}
    omit: [mask_token_id]
  - group: beside the thresholds
    count: 1
    sizes: {B: 4..6, S: 12..16}
    draw:
      mask_positions: {constant: true}
      replace_probs: {choice: [0, 0.799999, 0.800001, 0.899999, 0.900001]}
    omit: [mask_token_id]
  - group: nothing chosen
    count: 1
    sizes: {B: 2..4, S: 5..8}
    draw:
      mask_positions: {constant: false}
  - group: single sequence
    count: 2
    weight: 2
    sizes: {B: 1, S: 8..16}
  - group: realistic batch
    count: 1
    weight: 2
    sizes: {B: 8, S: 128}
    draw:
      token_ids: {uniform: [0, 30521]}
      mask_positions: {choice: [true, false, false, false, false, false, false]}
      replace_probs: {uniform: [0, 1]}
      random_tokens: {uniform: [0, 30521]}
    omit: [mask_token_id]

also_correct:
  - also_correct/bert_masked_lm.py

mistakes:
  - name: always-masked
    replace: ["mask_positions, replaced,", "mask_positions, mask_token_id,"]
    message: Every chosen position gets the mask id. Only those with p < 0.8 should.
  - name: unchosen-positions-changed
    replace: ["np.where(mask_positions, replaced, token_ids)", "replaced"]
    variants:
      - replace: ["replaced, token_ids)", "replaced, np.where(replace_probs < 0.8, token_ids, replaced))"]
    message: Tokens change where mask_positions is false. They must stay there, whatever p is.
  - name: random-overwrites-mask
    replace: ["np.where(replace_probs < 0.8, mask_token_id, replaced)", "replaced"]
    message: >-
      Positions with p < 0.8 get the random token. They must get the mask id, and the random token
      is due only for 0.8 <= p < 0.9.
  - name: labels-from-masked-ids
    replace: ["token_ids, -100", "masked_ids, -100"]
    message: The labels hold the tokens after masking. They must hold the originals.
  - name: kept-tokens-unlabelled
    replace: ["mask_positions, token_ids, -100", "mask_positions & (replace_probs < 0.9), token_ids, -100"]
    message: >-
      A chosen token that stays has no label. Its label must be the original token, as at every
      chosen position.
  - name: thresholds-included
    edits: [["< 0.9", "<= 0.9"], ["< 0.8", "<= 0.8"]]
    variants:
      - replace: ["< 0.9", "<= 0.9"]
      - replace: ["< 0.8", "<= 0.8"]
    message: >-
      A p exactly on a threshold falls on the wrong side. Exactly 0.8 must give the random token,
      and exactly 0.9 must keep the token.
  - name: mask-id-fixed
    replace: ["0.8, mask_token_id", "0.8, 103"]
    message: The mask id is always 103. It must be mask_token_id.
  - name: nothing-masked
    replace: ["mask_positions, replaced,", "mask_positions, token_ids,"]
    message: >-
      masked_ids equals token_ids. A chosen position with p < 0.9 must get the mask id or its random
      token.
      If your code has `[mask_positions][`: A boolean index makes a copy, so an assignment through a
      second index changes only that copy.

stages:
  positions to mask:
    value: mask_positions & (replace_probs < 0.8)
    axes: [B, S]
    about: Chosen, with p below 0.8
    optional: true
    feeds: [tokens after masking]
  positions to randomize:
    value: mask_positions & (replace_probs >= 0.8) & (replace_probs < 0.9)
    axes: [B, S]
    about: Chosen, with p from 0.8 up to but not including 0.9
    optional: true
    feeds: [tokens after masking]
  tokens after masking:
    value: masked_ids
    axes: [B, S]
    about: Where chosen, the mask id for p < 0.8 and the random token for 0.8 <= p < 0.9
    feeds: [masked_ids]
  labels:
    axes: [B, S]
    about: The original token where chosen, and -100 elsewhere
    feeds: [labels]
