title: Token embeddings
track: {name: transformer, step: 2}
difficulty: easy

statement: |
  A Transformer turns each token id into a vector, by looking it up in a table that is learned.
  It scales the vectors up, so that the positional encoding, which is added next, doesn't drown them.

  - `create_embedding_layer` returns an `nn.Embedding` whose weight has the shape
    `(vocab_size, d_model)`. The weight must be trainable.
    Its initial values and the layer's other options are free.
  - `embed_tokens` takes such a layer, with the table $E$, and a tensor of ids. For each id $t$ it gives

  $$E[t] \cdot \sqrt{d_{model}}$$

requirements:
  - "`tokens` may have any shape. The result has one more axis, of size `d_model`."
  - The table is trained, so the gradient must reach it.

hints:
  - "`nn.Embedding` takes the number of rows first, and then their width."
  - Call the layer on the whole tensor of ids. It adds the last axis itself.
  - Multiply the result by `math.sqrt(d_model)`, and leave the layer's weight as it is.

defines: [create_embedding_layer, embed_tokens]
parameters:
  table: tensor[float32, V, D]
  tokens: {type: "tensor[int64, ...]", min: 0, max: V - 1}
  dout: tensor[float32, ..., D]
scenario: |
  from judge.pytorch import gradients

  vocab_size, d_model = table.shape
  layer = create_embedding_layer(vocab_size, d_model)
  assert isinstance(layer, torch.nn.Embedding), "Return an nn.Embedding."
  shape, trainable = tuple(layer.weight.shape), layer.weight.requires_grad
  embedding = torch.nn.Embedding.from_pretrained(table, freeze=False)
  embed_tokens(embedding, tokens, d_model)  # must not change the table
  out = embed_tokens(embedding, tokens, d_model)
  [dtable] = gradients(out, dout, weight=embedding.weight)
returns:
  shape: {type: "tuple[int, int]", weight: 1}
  trainable: {type: bool, weight: 1}
  out: {type: "tensor[float32, ..., D]", weight: 6}
  dtable: {type: "tensor[float32, V, D]", weight: 2}

examples:
  - input:
      table: [[1, 2, 3, 4], [0, 0.5, 0, -1], [9, 9, 9, 9]]
      tokens: [1, 0, 1]
      dout: [[1, 0, 0, 0], [0, 1, 0, 0], [1, 0, 0, 1]]
    output:
      shape: [3, 4]
      trainable: true
      out: [[0, 1, 0, -2], [2, 4, 6, 8], [0, 1, 0, -2]]
      dtable: [[0, 2, 0, 0], [4, 0, 0, 2], [0, 0, 0, 0]]
    explanation: >-
      `d_model` is 4, so the rows are doubled. Token 1 comes twice, and its row gets both gradients.
      Token 2 doesn't come at all.
  - input: {table: [[1, 0], [0, -2]], tokens: [[0], [1]], dout: [[[1, 1]], [[0, 0]]]}
    output:
      shape: [2, 2]
      trainable: true
      out: [[[1.4142, 0]], [[0, -2.8284]]]
      dtable: [[1.4142, 1.4142], [0, 0]]
    explanation: >-
      The ids have shape `(2, 1)`, so the result has shape `(2, 1, 2)`. Each row is multiplied by
      the root of 2.

hidden:
  - group: any shape
    count: 6
    weight: 6
    sizes: {V: 9..12, D: 5..8, _: 2..4}
  - group: single token
    count: 2
    sizes: {V: 5..7, D: 2..3, _: 1}
  - group: repeated tokens
    count: 2
    weight: 2
    sizes: {V: 2, D: 6..8, _: 3..5}
  - group: large table
    count: 1
    sizes: {V: 100, D: 48, _: 4..6}
  - group: one id with no axes
    count: 1
    weight: 0.3
    sizes: {V: 5..7, D: 2..4, "...": 0}
  - group: four axes
    count: 1
    weight: 0.3
    sizes: {V: 5..7, D: 4..5, "...": 4, _: 2..3}

also_correct:
  - also_correct/transformers_embedding.py

mistakes:
  - name: sizes-swapped
    replace: ["nn.Embedding(vocab_size, d_model)", "nn.Embedding(d_model, vocab_size)"]
    message: >-
      The table has d_model rows. It needs one row for each token, and nn.Embedding takes the number
      of rows first.
  - name: table-frozen
    replace: ["nn.Embedding(vocab_size, d_model)", "nn.Embedding(vocab_size, d_model).requires_grad_(False)"]
    message: >-
      The new layer's weight takes no gradient. The table must be free to learn.
      If your code has `from_pretrained`: It freezes the table by default.
  - name: not-scaled
    replace: [" * d_model**0.5", ""]
    message: >-
      The rows come back as they are in the table. They must be multiplied by the square root of
      d_model.
  - name: divided
    replace: ["rows * d_model", "rows / d_model"]
    message: >-
      The rows come back divided by the root of d_model, as attention scores are. Embeddings must be
      multiplied by that root.
  - name: no-square-root
    replace: ["**0.5", ""]
    message: The rows come back times d_model. The factor must be its square root.
  - name: table-scaled-in-place
    edits: [["    rows =", "    embedding.weight.data *= d_model**0.5\n    rows ="], ["rows * d_model**0.5", "rows"]]
    message: >-
      The layer's own weight grows with every call. Only the rows that are returned may be scaled.

stages:
  rows:
    about: Each token's row of the table
    feeds: [scaled rows]
  scaled rows:
    value: rows * d_model**0.5
    about: Each token's row times sqrt(d_model)
    feeds: [out]
