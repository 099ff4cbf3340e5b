title: An RNN cell as a module
track: {name: pytorch, step: 8}
difficulty: medium

statement: |
  A recurrent network reads a sequence one step at a time. Its cell mixes the step's input with
  the hidden state from the step before:

  $$h = \tanh(x W_{ih}^T + b_{ih} + h_{prev} W_{hh}^T + b_{hh})$$

  Write the cell, with these four parameters:

  - `W_ih`, of shape `(hidden_size, input_size)`
  - `W_hh`, of shape `(hidden_size, hidden_size)`
  - `b_ih` and `b_hh`, each of shape `(hidden_size,)`

requirements:
  - The parameters have just these names. Their order and initial values are free.
  - The gradient must flow back through `h_prev`, since that is how the earlier steps learn.
  - The cell remembers nothing from one call to the next.

hints:
  - Each of the four is an `nn.Parameter` of its own. The cell keeps no state, as the caller passes `h_prev` in.
  - Both matrices have a row for each output, so both are transposed. `W_hh` is square, and its shape won't warn you.
  - Add `x @ self.W_ih.T`, `h_prev @ self.W_hh.T` and the two biases, then apply `torch.tanh` once.

defines: [RNNCell]
parameters:
  xs: {type: "tensor[float32, T, B, D, requires_grad]", about: The inputs of T steps.}
  h0: {type: "tensor[float32, B, H, requires_grad]", draw: &small {normal: [0, 0.5]}}
  W_ih: {type: "tensor[float32, H, D]", draw: *small}
  W_hh: {type: "tensor[float32, H, H]", draw: *small}
  b_ih: {type: "tensor[float32, H]", draw: *small}
  b_hh: {type: "tensor[float32, H]", draw: *small}
  dout: tensor[float32, B, H]
scenario: |
  from judge.pytorch import gradients, load_weights

  cell = RNNCell(xs.shape[2], h0.shape[1])
  given = dict(W_ih=W_ih, W_hh=W_hh, b_ih=b_ih, b_hh=b_hh)
  weights = load_weights(cell, given)
  for _ in range(2):  # one cell serves many sequences
      h = h0
      for x in xs:
          h = cell(x, h)
  out = h
  dxs, dh0, dW_ih, dW_hh, db_ih, db_hh = gradients(
      out, dout, xs=xs, h0=h0, **weights
  )
returns:
  out: tensor[float32, B, H]
  dxs: tensor[float32, T, B, D]
  dh0: tensor[float32, B, H]
  dW_ih: tensor[float32, H, D]
  dW_hh: tensor[float32, H, H]
  db_ih: tensor[float32, H]
  db_hh: tensor[float32, H]
forbid: [nn.RNNCell, nn.RNN, torch.rnn_tanh_cell, torch.rnn_tanh]

examples:
  - input:
      {xs: [[[1]]], h0: [[0, 1]], W_ih: [[0.5], [1]], W_hh: [[0, -1], [2, 0]], b_ih: [0.25, 0],
       b_hh: [0.25, 0], dout: [[1, 0]]}
    output:
      {out: [[0, 0.7616]], dxs: [[[0.5]]], dh0: [[0, -1]], dW_ih: [[1], [0]],
       dW_hh: [[0, 1], [0, 0]], db_ih: [1, 0], db_hh: [1, 0]}
    explanation: >-
      The input gives `[0.5, 1]`, the state `[-1, 0]` and the biases `[0.5, 0]`. Their sum is
      `[0, 1]`. At 0 the slope of tanh is 1, so the first unit passes its gradient on whole.
  - input:
      {xs: [[[1]], [[1]]], h0: [[-2]], W_ih: [[1]], W_hh: [[0.5]], b_ih: [1], b_hh: [-1], dout: [[1]]}
    output:
      {out: [[0.7616]], dxs: [[[0.21]], [[0.42]]], dh0: [[0.105]], dW_ih: [[0.63]],
       dW_hh: [[-0.42]], db_ih: [0.63], db_hh: [0.63]}
    explanation: The state goes from -2 to 0 to tanh(1). With each step back, `W_hh` halves the gradient.

hidden:
  - group: one step
    count: 4
    weight: 4
    sizes: {T: 1, B: 2..3, D: 4..5, H: 6..8}
  - group: several steps
    count: 3
    weight: 4
    sizes: {T: 4, B: 2..3, D: 7..8, H: 5..6}
  - group: equal sizes
    count: 1
    sizes: {T: 2, B: 3, D: 4..5, H: D}
  - group: single sample
    count: 1
    sizes: {T: 2, B: 1, D: 3..4, H: 5..6}
  - group: single unit
    count: 1
    sizes: {T: 2, B: 3, D: 4..5, H: 1}
  - group: long sequence
    count: 1
    sizes: {T: 12, B: 4, D: 10, H: 16}
    draw:
      W_hh: {normal: [0, 0.25]}

also_correct:
  - also_correct/pytorch_rnn_cell_from_scratch.py

mistakes:
  - name: state-weights-not-transposed
    replace: ["self.W_hh.T", "self.W_hh"]
    message: The new state is that of h_prev @ W_hh. Like W_ih, W_hh must be transposed.
  - name: no-tanh
    replace: ["torch.tanh", ""]
    message: The new state is the sum itself. Its tanh is due.
  - name: another-activation
    replace: ["torch.tanh", "torch.{value}"]
    values: [sigmoid, relu]
    message: The new state is a sigmoid or a ReLU of the sum. Its tanh is due.
  - name: tanh-of-each-part
    replace: ["from_input + from_state)", "from_input) + {value}"]
    values: ["torch.tanh(from_state)", "from_state"]
    message: The new state is that of parts added after a tanh. One tanh of the whole sum is due.
  - name: one-bias
    replace: [" + self.b_hh", ""]
    variants:
      - replace: [" + self.b_ih", ""]
      - replace: [" + self.b_hh", " + self.b_ih"]
    message: Only one of the biases counts. Both b_ih and b_hh belong in the sum.
  - name: state-remembered
    edits:
      - ["h_prev @", 'getattr(self, "h", h_prev) @']
      - ["return torch.tanh(from_input + from_state)", "self.h = torch.tanh(from_input + from_state); return self.h"]
    message: >-
      A new sequence goes on from where the last one ended. Each call must start from the h_prev
      that it is given.

stages:
  from the input: {value: x @ self.W_ih.T, axes: [B, H], about: The first x times W_ih transposed, optional: true, feeds: [sum]}
  from the state: {value: h_prev @ self.W_hh.T, axes: [B, H], about: h0 times W_hh transposed, optional: true}
  sum:
    value: from_input + from_state
    axes: [B, H]
    about: Both products and both biases, for the first x and h0
    feeds: [first state]
  first state:
    value: torch.tanh(from_input + from_state)
    axes: [B, H]
    about: The tanh of the whole sum, for the first x and h0
    feeds: [out]
