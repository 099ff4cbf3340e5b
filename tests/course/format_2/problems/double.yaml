title: Double
statement: Double each number.
function: double
parameters:
  x: float64[N]
returns: float64[N]
limits:
  time: 0.2s
  load_time: 0.5s
  memory: 128MB
examples:
- input:
    x:
    - 1
    - 2
  output:
  - 2
  - 4
hidden:
- group: short
  count: 4
  sizes:
    N: 3..5
- group: long
  count: 2
  weight: 3
  sizes:
    N: 20..30
mistakes:
- name: tripled
  replace:
  - 2 * x
  - 3 * x
  message: That is three times.
- name: squared
  replace:
  - 2 * x
  - x * x
  message: That is the square.
track:
  name: twos
  step: 1
