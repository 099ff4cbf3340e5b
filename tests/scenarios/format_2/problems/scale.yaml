title: Scale
statement: Do it.
defines:
- scale_forward
- scale_backward
parameters:
  x: float64[N, D]
  w: float64[D]
  dout: float64[N, D]
scenario: |
  out, cache = scale_forward(x, w)
  dx, dw = scale_backward(dout, cache)
returns:
  out:
    type: float64[N, D]
    weight: 2
  dx: float64[N, D]
  dw: float64[D]
examples:
- input:
    x:
    - - 1
      - 2
    w:
    - 3
    - 4
    dout:
    - - 1
      - -1
hidden:
- group: ordinary
  count: 4
  sizes:
    N: 3..4
    D: 5..6
mistakes:
- name: added
  replace:
  - x * w,
  - x + w,
  message: Multiply.
- name: averaged
  replace:
  - .sum(
  - .mean(
  message: Sum.
provide:
- unit.py
forbid:
- loops in scale_forward
