title: Sinusoidal positional encoding
track: {name: sequences, step: 2}
also_in: [{name: transformer, step: 3}]
difficulty: medium

statement: |
  Attention can't tell in which order its tokens stand, so the Transformer adds a vector of waves
  to each. Build the table of those vectors, with a row for each position.

  Columns come in pairs, a sine and then a cosine of the same angle. With $d$ for `d_model`, and
  the position $p$ and the pair $i$ both counted from 0:

  $$\text{angle} = \frac{p}{\text{base}^{2i/d}}$$

  $$PE[p, 2i] = \sin(\text{angle}) \qquad PE[p, 2i + 1] = \cos(\text{angle})$$

requirements:
  - "`d_model` may be odd. The last column is then a sine without its cosine, and $d$ is still `d_model`."

hints:
  - Column `j` belongs to pair `j // 2`.
  - >-
    A column of positions, `np.arange(seq_len)[:, None]`, divided by a row of `d_model` divisors
    broadcasts to all the angles at once.
  - >-
    With `j = np.arange(d_model)`, the divisors are `base ** (2 * (j // 2) / d_model)`. Take the
    sine of the angles in columns `0::2`, and the cosine of those in `1::2`.

function: positional_encoding
parameters:
  seq_len: {type: int, min: 1}
  d_model: {type: int, min: 1}
  base: {type: float, above: 1, default: 10000.0, draw: {choice: [10, 100, 500, 1000, 50000]}}
returns: float64[seq_len, d_model] | list[float, seq_len, d_model]

examples:
  - input: {seq_len: 3, d_model: 4}
    output: [[0.0, 1.0, 0.0, 1.0], [0.841471, 0.540302, 0.01, 0.99995], [0.909297, -0.416147, 0.019999, 0.9998]]
    explanation: The first pair of columns has the angle `p`, and the second has `p / 100`.
  - input: {seq_len: 2, d_model: 3, base: 8}
    output: [[0.0, 1.0, 0.0], [0.841471, 0.540302, 0.247404]]
    explanation: >-
      The third column is the sine of pair 1, and has no cosine. Its divisor is 8 to the power 2/3,
      which is 4, so position 1 gets `sin(0.25)`.

hidden:
  - group: even widths
    count: 5
    weight: 6
    sizes: {seq_len: 5..20}
    draw:
      d_model: {choice: [4, 6, 8]}
    omit: [base]
  - group: odd widths
    count: 4
    weight: 5
    sizes: {seq_len: 5..20}
    draw:
      d_model: {choice: [3, 5, 7]}
    omit: [base]
  - group: another base
    count: 3
    weight: 4
    sizes: {seq_len: 5..20}
    draw:
      d_model: {choice: [4, 6]}
    cases:
      - input: {seq_len: 5, d_model: 7, base: 2.5}
  - group: smallest tables
    weight: 3
    cases:
      - input: {seq_len: 1, d_model: 10}
      - input: {seq_len: 6, d_model: 1}
      - input: {seq_len: 7, d_model: 2}
      - input: {seq_len: 1, d_model: 1}
  - group: a fractional base
    count: 1
    weight: 0.5
    sizes: {seq_len: 3..8}
    draw:
      d_model: {choice: [3, 4]}
      base: {choice: [1.5, 2.5]}
  - group: long sequences
    count: 1
    weight: 2
    sizes: {seq_len: 480..512, d_model: 32}
    omit: [base]

also_correct:
  - also_correct/positional_encoding.py

mistakes:
  - name: column-for-pair
    replace: ["2 * pairs", "{value}"]
    values: [columns, 2 * columns]
    message: >-
      Each column has an angle of its own. A sine and its cosine must share one, with i = column //
      2.
  - name: exponent-halved
    replace: ["2 * pairs", "pairs"]
    message: The angles are those of the exponent i / d. It should be 2i / d.
  - name: sine-and-cosine-swapped
    replace: ["% 2 == 0", "% 2 == 1"]
    message: The cosines are in the even columns. Column 0 must be a sine.
  - name: halves-not-interleaved
    replace:
      - "np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))"
      - "np.hstack([np.sin(angles[:, 0::2]), np.cos(angles[:, 1::2])])"
    message: All the sines come first, and then all the cosines. They must alternate.
  - name: positions-from-one
    replace: ["np.arange(seq_len)", "np.arange(1, seq_len + 1)"]
    message: The rows are those of positions counted from 1. The first row must be position 0.
  - name: base-fixed
    replace: ["/ base", "/ 10000.0"]
    message: The angles are those of a base of 10000, whatever base is. The given base must be used.
  - name: even-widths-only
    replace: ["    return", "    angles[:, 1::2] = angles[:, 0::2]\n    return"]
    message: An odd d_model fails. Its last column must be a sine with no cosine beside it.
  - name: last-column-empty
    replace: ["    return", "    angles[:, d_model // 2 * 2 :] = 0\n    return"]
    message: >-
      With an odd d_model the last column is all zeros. It must be a sine with no cosine beside it.
  - name: exponent-doubled
    replace: ["2 * pairs", "4 * pairs"]
    message: >-
      The angles are those of the exponent 4i / d. It should be 2i / d, where i counts the pairs, so
      2i runs 0, 2, 4, ...
  - name: exponent-rounded-down
    replace: ["pairs / d_model", "pairs // d_model"]
    message: >-
      Every pair has the same angle, which is that of an exponent of 0. The exponent must be the
      fraction 2i / d_model. If your code has `// d_model`: That rounds down.
  - name: multiplied-by-the-power
    replace: ["/ base", "* base"]
    message: >-
      The angles are the position times the power of base. The position divided by that power is
      due.
  - name: exponent-over-length
    replace: ["pairs / d_model", "pairs / seq_len"]
    message: The angles are those of the exponent 2i / seq_len. It should be 2i / d_model.
  - name: brackets-missing
    replace: ["positions / base ** (2 * pairs / d_model)", "{value}"]
    values: ["positions / base ** (2 * pairs) / d_model", "positions / base**2 * pairs / d_model"]
    message: >-
      The angles are those of base raised to only a part of the exponent. It must be raised to the
      whole of (2 * i / d_model). If your code has `**`: It binds before * and /.

stages:
  positions:
    value: positions if seq_len > 2 else None  # a sine and a cosine of 0 look like 0 and 1
    axes: [seq_len, column]
    about: 0 to seq_len - 1
    unordered: true
    feeds: [angles]
  exponents:
    value: 2 * pairs[::2] / d_model
    axes: [pair]
    about: 2i / d_model, for each pair i
    optional: true  # they may be negated, or go through exp and log
    unordered: true
  divisors:
    value: base ** (2 * pairs[::2] / d_model)
    axes: [pair]
    optional: true
    unordered: true
    about: base to the power 2i / d, for each pair i
  angles:
    value: angles[:, ::2]
    axes: [seq_len, pair]
    unordered: true
    about: Each position over base ** (2i / d_model), for each pair i
    feeds: [result]
