title: Updating the cell state
track: {name: lstm, step: 3}
difficulty: easy

statement: |
  The cell state is an LSTM's long-term memory. At each step the forget gate $f_t$ keeps a share of
  the old memory, and the input gate $i_t$ adds a share of the candidate $\tilde{c}$:

  $$C_t = f_t \odot C_{prev} + i_t \odot \tilde{c}$$

  The sign $\odot$ is the elementwise product. No weight matrix and no tanh stand between the old
  memory and the new. So while $f_t$ stays near 1, a value and its gradient can last for many
  steps, where a plain RNN's would fade.

  Return $C_t$, which may lie far outside -1 to 1. The gates and the candidate have been through
  their activations already.

requirements:
  - All four arrays have one shape, that of a batch or of a single vector. The result has it too.

hints:
  - Each entry of the result depends only on the four entries at the same place.
  - >-
    Despite its name, `f_t` is the share that is kept. The two gates are independent, and need not
    sum to 1.
  - The elementwise product is `*`, not `@`. Add `f_t * C_prev` and `i_t * c_tilde`.

function: update_cell_state
parameters:
  C_prev:
    type: &state float64[B, H] | float64[H]
    about: The old memory.
    draw: {type: "float64[B, H]", normal: [0, 2]}
  f_t:
    type: *state
    about: The forget gate.
    min: 0
    max: 1
    draw: &gate {type: "float64[B, H]", uniform: [0.1, 0.9]}
  i_t: {type: *state, about: The input gate., min: 0, max: 1, draw: *gate}
  c_tilde: {type: *state, about: The candidate., min: -1, max: 1, draw: {type: "float64[B, H]"}}
returns: *state

examples:
  - input: {C_prev: [4, 4, 4], f_t: [1, 0, 1], i_t: [0, 1, 1], c_tilde: [0.5, 0.5, 0.5]}
    output: [4, 0.5, 4.5]
    explanation: The first entry is kept, the second is overwritten, and the third is added to.
  - input:
      {C_prev: [[2, -4], [0, 10]], f_t: [[0.5, 0.25], [0.5, 0.9]], i_t: [[0.2, 0.5], [0.8, 0]],
       c_tilde: [[-1, 1], [0.5, 1]]}
    output: [[0.8, -0.5], [0.4, 9]]
    explanation: The first entry keeps half of 2 and adds a fifth of -1, which makes 0.8.

hidden:
  - group: ordinary batches
    count: 5
    weight: 40
    sizes: {B: 2..4, H: 5..8}
  - group: equal sizes
    count: 1
    weight: 5
    sizes: {B: 3..5, H: B}
  - group: batch of one
    count: 1
    weight: 5
    sizes: {B: 1, H: 4..6}
  - group: single unit
    count: 1
    weight: 5
    sizes: {B: 4..6, H: 1}
  - group: vectors
    count: 3
    weight: 16
    sizes: {H: 4..8}
    draw: &vectors
      C_prev: {type: "float64[H]", normal: [0, 2]}
      f_t: &vector {type: "float64[H]"}
      i_t: *vector
      c_tilde: *vector
  - group: vectors with a single unit
    count: 1
    weight: 2
    sizes: {H: 1}
    draw: *vectors
  - group: gates shut or open
    count: 2
    weight: 9
    sizes: {B: 4..5, H: 8..10}
    draw:
      f_t: &switch {type: "float64[B, H]", choice: [0, 1]}
      i_t: *switch
  - group: large memories
    count: 1
    weight: 9
    sizes: {B: 2..4, H: 5..8}
    draw:
      C_prev: {type: "float64[B, H]", normal: [0, 100]}
  - group: wide layer
    count: 1
    weight: 9
    sizes: {B: 16, H: 128}

also_correct:
  - also_correct/lstm_cell_state.py

mistakes:
  - name: gates-swapped
    edits: [["f_t * C_prev", "i_t * C_prev"], ["i_t * c_tilde", "f_t * c_tilde"]]
    message: >-
      The results are those of swapped gates. f_t belongs with the old memory, and i_t with the
      candidate.
  - name: forget-gate-inverted
    replace: ["f_t * C_prev", "(1 - f_t) * C_prev"]
    message: >-
      The results are those of keeping the share 1 - f_t of the old memory. Despite its name, f_t
      must be the share that is kept.
  - name: gates-coupled
    replace: ["i_t * c_tilde", "(1 - f_t) * c_tilde"]
    variants:
      - replace: ["f_t * C_prev", "(1 - i_t) * C_prev"]
    message: >-
      One gate acts as 1 minus the other, as in a GRU. In an LSTM, f_t and i_t must act
      independently.
  - name: gate-left-out
    replace: ["f_t * C_prev", "C_prev"]
    variants:
      - replace: ["i_t * c_tilde", "c_tilde"]
    message: >-
      One term counts in full, as if it had no gate. f_t must scale C_prev, and i_t must scale
      c_tilde.
  - name: memory-squashed
    edits: [&numpy ["def ", "import numpy as np\ndef "], ["kept + written", "np.tanh(kept + written)"]]
    message: >-
      The result is the tanh of the new memory. The plain sum is due, and it may be of any size.
  - name: activated-twice
    edits: [*numpy, ["i_t * c_tilde", "i_t * np.tanh(c_tilde)"]]
    variants:
      - edits:
          - *numpy
          - ["f_t * C_prev", "C_prev / (1 + np.exp(-f_t))"]
          - ["i_t * c_tilde", "{value} / (1 + np.exp(-i_t))"]
        values: [c_tilde, np.tanh(c_tilde)]
    message: >-
      The results are those of a candidate or of gates that go through their activation again. They
      have been through it already, and must be used as they are.
  - name: nothing-written
    replace: ["kept + written", "kept"]
    message: >-
      The result is f_t * C_prev alone. Its sum with i_t * c_tilde is due.
      If your code has `multiply(`: If it is given a third argument, that is overwritten with the
      product and adds nothing to it.

stages:
  kept memory:
    value: np.atleast_2d(kept)
    axes: [sequence, H]
    about: The forget gate times the old memory
    feeds: [new memory]
  written memory:
    value: np.atleast_2d(written)
    axes: [sequence, H]
    about: The input gate times the candidate
    feeds: [new memory]
  new memory:
    value: np.atleast_2d(kept + written)
    axes: [sequence, H]
    about: f_t * C_prev + i_t * c_tilde
    feeds: [result]
