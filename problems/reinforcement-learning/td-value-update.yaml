title: A temporal-difference update
track: {name: reinforcement-learning, step: 1}
difficulty: easy

statement: |
  The *value* of a state is the total reward that an agent can expect from there on, where each
  later step counts $\gamma$ times as much as the one before. Temporal-difference learning, TD(0),
  improves a table of estimates $V$ after every move, without waiting to see how things end.

  The agent has just moved from the state $s$ to $s_{next}$, and earned the reward $r$. That
  suggests a better estimate for $s$, the *target*. Move the old estimate a share $\alpha$ of the
  way towards it:

  $$\text{target} = r + \gamma V[s_{next}] \\ V[s] \leftarrow V[s] + \alpha (\text{target} - V[s])$$

  Leave `V` as it is. Return the whole table, as an array or list in which only the entry $s$ has changed.

requirements:
  - "`s_next` may equal `s`. The target then uses the old `V[s]`. No state ends the episode."

hints:
  - Only one number changes. Work it out from the old table, and write it into a copy.
  - >-
    `new_V = V` is a second name for the same list, and not a copy. `np.array(V, dtype=float)` makes
    a copy.
  - The error is `r + gamma * V[s_next] - V[s]`. Add `alpha` times that to entry `s` of the copy.

function: td_value_update
parameters:
  V: {type: "list[float, S]", about: The estimated value of each state., draw: {normal: [0, 3]}}
  s: {type: int, about: The state that was left., min: 0, max: S - 1}
  r: {type: float, about: The reward., draw: {normal: [0, 2]}}
  s_next: {type: int, about: The state that was reached., min: 0, max: S - 1}
  alpha:
    type: float
    about: The learning rate.
    min: 0
    max: 1
    draw: {choice: [0.1, 0.2, 0.25, 0.4]}
  gamma: {type: float, about: The discount., min: 0, max: 1, draw: {choice: [0.5, 0.7, 0.9, 0.95]}}
returns: float64[S] | list[float, S]
preserve: [V]

examples:
  - input: {V: [2, 10, 7], s: 0, r: 1, s_next: 1, alpha: 0.25, gamma: 0.5}
    output: [3, 10, 7]
    explanation: >-
      The target is 1 + 0.5 × 10 = 6, which is 4 above the old estimate of 2. The estimate moves a
      quarter of that way, to 3.
  - input: {V: [5, 10], s: 1, r: -1, s_next: 1, alpha: 0.1, gamma: 0.9}
    output: [5, 9.8]
    explanation: >-
      The agent stays in state 1. The target is -1 + 0.9 × 10 = 8, so the estimate falls by a tenth
      of 2.

hidden:
  - group: ordinary moves
    count: 8
    weight: 52
    sizes: {S: 3..9}
    generator: to_another_state
  - group: staying in place
    count: 2
    weight: 8
    sizes: {S: 2..6, s_next: s}
  - group: first and last state
    weight: 12
    cases:
      - input: {V: [1.5, -2, 0.5, 4], s: 0, r: 0.5, s_next: 3, alpha: 0.3, gamma: 0.8}
      - input: {V: [1.5, -2, 0.5, 4], s: 3, r: -1.5, s_next: 0, alpha: 0.3, gamma: 0.8}
  - group: single state
    count: 1
    weight: 4
    sizes: {S: 1}
  - group: zeros and ones
    count: 2
    weight: 12
    sizes: {S: 2..4}
    draw:
      r: {choice: [0, 1]}
      alpha: {choice: [0, 1]}
      gamma: {choice: [0, 1]}
    cases:
      - input: {V: [3, -1, 2], s: 0, r: 0, s_next: 2, alpha: 1, gamma: 0}
      - input: {V: [0, 0, 0], s: 1, r: 1, s_next: 2, alpha: 0.1, gamma: 0.9}
      - input: {V: [3, -1, 2], s: 2, r: 0, s_next: 1, alpha: 0.2, gamma: 0.9}
      - input: {V: [3, -1, 2], s: 2, r: 0.5, s_next: 0, alpha: 0, gamma: 0.9}
      - input: {V: [3, -1, 2], s: 1, r: 0.5, s_next: 0, alpha: 1, gamma: 0.9}
      - input: {V: [3, -1, 2], s: 0, r: 0.5, s_next: 2, alpha: 0.2, gamma: 0}
      - input: {V: [3, -1, 2], s: 0, r: 0.5, s_next: 1, alpha: 0.2, gamma: 1}
  - group: large table
    count: 2
    weight: 12
    sizes: {S: 400..500, s: S // 3 * 2..S - 1}  # above 256, `is` and == differ
    draw:
      V: {normal: [0, 100]}
    generator: to_another_state

also_correct:
  - also_correct/td_value_update.py

mistakes:
  - name: no-discount
    replace: ["gamma * V[s_next]", "V[s_next]"]
    message: The next state's value counts in full. In the target it must be scaled by gamma.
  - name: discount-misplaced
    replace: ["r + gamma * V[s_next]", "gamma * (r + V[s_next])"]
    variants:
      - edits: [["r + gamma * V[s_next]", "r + gamma * (V[s_next] - V[s])"], ["target - V[s]", "target"]]
    message: >-
      The results are those of a gamma that also scales the reward or the old estimate. It belongs
      to V[s_next] alone.
  - name: old-estimate-not-subtracted
    replace: ["target - V[s]", "target"]
    message: >-
      The estimate grows by a share of the whole target. A share of the error is due, which is the
      target minus V[s].
  - name: old-estimate-overwritten
    replace: ["+=", "="]
    message: The entry holds only the step. The old estimate plus that step is due.
  - name: away-from-the-target
    replace: ["+=", "-="]
    message: The estimate moves away from the target. It must grow by alpha times (target - V[s]).
  - name: learning-rate-ignored
    replace: ["alpha * error", "error"]
    message: >-
      The estimate jumps all the way to the target. It must go only the share alpha of the way.
  - name: wrong-entries-updated
    replace: ["new_V[s]", "new_V[{value}]"]
    values: [s_next, ":"]
    message: The step lands on the next state's entry, or on every entry. Only entry s may change.
  - name: one-value-returned
    replace: ["return new_V", "return new_V[s]"]
    message: Only the new estimate comes back. The whole table is due.
  - name: target-from-shrunken-estimate
    replace: ["gamma * V[s_next]", "gamma * V[s_next] * (1 - alpha * (s == s_next))"]
    message: >-
      When s_next is s, the target is that of an estimate already scaled by 1 - alpha. It must come
      from V as it was given.

stages:
  target: {about: The reward plus gamma times the next state's value, optional: true, feeds: [error, new table]}
  error: {about: "The target minus V[s]", optional: true}  # a weighted mean of V[s] and the target needs none
  new table:
    value: new_V
    axes: [S]
    about: "A copy of V, with alpha times the error added to entry s"
    feeds: [result]
