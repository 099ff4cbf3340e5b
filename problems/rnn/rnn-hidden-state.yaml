title: The first hidden state
track: {name: rnn, step: 2}
difficulty: easy

statement: |
  Each step of an RNN needs the state from the step before, and the first step has none. The usual
  stand-in is a state of zeros. It adds nothing to the cell's sum, so the first step depends only
  on its input and the bias.

  Return that state for a whole batch: an array of zeros with a **row for each sequence** and a
  **column for each hidden unit**.

requirements:
  - The array has two axes, even if one of them has length 1.
  - >-
    Its dtype is `float64`, like that of the states which follow. An integer array would drop the
    fractions of any state that was written into it.

hints:
  - The state takes the place of `h_prev` in the cell. What shape did that have?
  - NumPy has a function that makes an array of zeros, and its default dtype is the right one.
  - >-
    `np.zeros` takes the shape as one argument, a tuple. `np.zeros((2, 3))` has 2 rows and 3 columns.

function: init_hidden
parameters:
  batch_size: {type: int, min: 1, about: The number of sequences.}
  hidden_dim: {type: int, min: 1, about: The number of hidden units.}
returns: float64[batch_size, hidden_dim]
tolerance: {rtol: 0, atol: 0}
format_credit: 0.4  # the dtype is much of the exercise

examples:
  - input: {batch_size: 2, hidden_dim: 3}
    output: [[0, 0, 0], [0, 0, 0]]
    explanation: Each of the two sequences has a state of three units.
  - input: {batch_size: 1, hidden_dim: 2}
    output: [[0, 0]]
    explanation: A single sequence is still a batch, so the shape is `(1, 2)` and not `(2,)`.

hidden:
  - group: more units than sequences
    count: 3
    weight: 29
    sizes: {batch_size: 2..4, hidden_dim: 5..12}
  - group: more sequences than units
    count: 3
    weight: 29
    sizes: {batch_size: 5..12, hidden_dim: 2..4}
  - group: single sequence
    count: 1
    weight: 14
    sizes: {batch_size: 1, hidden_dim: 3..9}
  - group: single unit
    count: 1
    weight: 14
    sizes: {batch_size: 3..9, hidden_dim: 1}
    cases:
      - input: {batch_size: 1, hidden_dim: 1}
  - group: wide layer
    count: 1
    weight: 14
    sizes: {batch_size: 32..64, hidden_dim: 128..256}

also_correct:
  - also_correct/rnn_hidden_state.py

mistakes:
  - name: axes-swapped
    replace: ["((batch_size, hidden_dim))", "((hidden_dim, batch_size))"]
    message: The axes are swapped. The batch must come first, in the shape (batch_size, hidden_dim).
  - name: one-state-for-all
    replace: ["((batch_size, hidden_dim))", "({value})"]
    values: [hidden_dim, "(1, hidden_dim)"]
    message: There is one state for the whole batch. Each sequence needs a row of its own.
  - name: flat-array
    replace: ["((batch_size, hidden_dim))", "(batch_size * hidden_dim)"]
    message: The zeros lie along one axis. The shape must be (batch_size, hidden_dim).
  - name: layer-axis
    replace: ["((batch_size,", "((1, batch_size,"]
    message: >-
      There is an extra axis in front, like the one for layers in PyTorch. The state must have just
      two axes.
  - name: ones
    replace: ["np.zeros", "np.ones"]
    message: The state holds ones, which would add to the first step's sum. Zeros are due.
