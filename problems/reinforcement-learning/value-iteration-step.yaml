title: One step of value iteration
track: {name: reinforcement-learning, step: 2}
difficulty: medium

statement: |
  If an agent knows the rules of its world, it can work out what each state is worth without making
  a move. Value iteration does so by looking one step ahead, again and again. Take **one** such step.

  In the state $s$, the action $a$ earns the reward $R[s, a]$, and leads to the state $n$ with the
  probability $P[s, a, n]$. The action is worth its reward, plus the expected value of where it
  leads, discounted by $\gamma$. A state is worth as much as its best action:

  $$Q[s, a] = R[s, a] + \gamma \sum_n P[s, a, n] \cdot V[n] \\ V_{new}[s] = \max_a Q[s, a]$$

  Here $V$ is `values`, $P$ is `transitions` and $R$ is `rewards`. Return the new value of every
  state, as a list or an array. Each is computed from the **old** values, so no state may see
  another's new one.

requirements:
  - Every action can be taken in every state, and each `transitions[s][a]` sums to 1.
  - Rewards and values may be negative, even for the best action.

hints:
  - >-
    Start with one state and one action. The expected value is the dot product of
    `transitions[s][a]` and `values`.
  - >-
    Collect the results in a new list. If you keep a running maximum, start it at minus infinity
    and not at 0.
  - >-
    `np.array(transitions) @ np.array(values)` has shape `(S, A)`. Multiply it by `gamma`, add the
    rewards, and take the maximum with `axis=1`.

function: value_iteration_step
parameters:
  values: {type: "list[float, S]", about: The old value of each state., draw: {normal: [0, 3]}}
  transitions:
    type: list[float, S, A, S]
    about: By state, action and next state.
    min: 0
    max: 1
    draw: {probabilities: 0.7}
  rewards: {type: "list[float, S, A]", about: By state and action., draw: {normal: [0, 1]}}
  gamma: {type: float, about: The discount., min: 0, max: 1, draw: {choice: [0.5, 0.8, 0.9, 0.95]}}
returns: list[float, S] | float64[S]

examples:
  - input:
      values: [0, 8]
      transitions: [[[1, 0], [0.25, 0.75]], [[0, 1], [1, 0]]]
      rewards: [[2, 0], [1, 6]]
      gamma: 0.5
    output: [3, 6]
    explanation: >-
      In state 0, the first action is worth 2 + 0.5 × 0 = 2. The second earns nothing now, but
      expects a value of 6, so it is worth 3. In state 1 the actions are worth 1 + 0.5 × 8 = 5 and
      6 + 0.5 × 0 = 6. That 0 is the old value of state 0, and not its new 3.
  - input: {values: [-10], transitions: [[[1], [1], [1]]], rewards: [[-3, -1, -2]], gamma: 0.9}
    output: [-10]
    explanation: >-
      The actions are worth -12, -10 and -11. The best gives back the old value, so here the
      iteration has converged.

hidden:
  - group: more states than actions
    count: 4
    weight: 20
    sizes: {S: 5..8, A: 2..4}
  - group: more actions than states
    count: 3
    weight: 16
    sizes: {S: 3..4, A: 5..7}
  - group: equal sizes
    count: 1
    weight: 8
    sizes: {S: 3..5, A: S}
  - group: only costs
    count: 3
    weight: 18
    sizes: {S: 4..6, A: 2..3}
    draw:
      values: {uniform: [-9, -1]}
      rewards: {uniform: [-5, -1]}
  - group: nothing to gain  # the best action is worth exactly 0
    count: 1
    weight: 4
    sizes: {S: 12, A: 4}
    draw:
      values: {constant: 0}
      rewards: {choice: [0, -1, -2]}
    generator: zero_then_cost
  - group: single state
    count: 1
    weight: 4
    sizes: {S: 1, A: 2..4}
  - group: single action
    count: 1
    weight: 4
    sizes: {S: 3..6, A: 1}
  - group: certain moves
    weight: 8
    cases:
      - input: &corridor  # step left or right, and stay at the far end
          values: [-4, 0.5, 3]
          transitions: [[[1, 0, 0], [0, 1, 0]], [[1, 0, 0], [0, 0, 1]], [[0, 0, 1], [0, 0, 1]]]
          rewards: [[-1, -2], [5, -1], [0, 0]]
          gamma: 1
      - input: {<<: *corridor, gamma: 0}
      - input: {<<: *corridor, values: [0, 0, 0], gamma: 0.9}
      - input: {<<: *corridor, values: [-4e10, -3e10, -2e10], gamma: 0.9}
  - group: repeated numbers
    count: 1
    weight: 4
    sizes: {S: 3..5, A: 2}
    generator: repeats
  - group: no future
    count: 1
    weight: 2
    sizes: {S: 3..5, A: 2..3}
    draw:
      gamma: {constant: 0}
  - group: huge costs
    count: 1
    weight: 2
    sizes: {S: 2..4, A: 2..3}
    draw:
      values: {choice: [-4e10, -3e10, -2e10]}
  - group: large world
    count: 1
    weight: 10
    sizes: {S: 36, A: 4}
    draw:
      transitions: {probabilities: 0.1}

also_correct:
  - also_correct/value_iteration_step.py

mistakes:
  - name: updated-in-place
    replace:
      - "    return"
      - |2-
            for s in range(len(values)):
                action_values[s] = rewards[s] + gamma * np.dot(transitions[s], values)
                values[s] = action_values[s].max()
            return
    message: >-
      The results are those of later states that see the new values of earlier ones. Every state
      must read the old values.
  - name: best-starts-at-zero
    replace: ["max(axis=1)", "max(axis=1, initial=0)"]
    message: The results never fall below 0. The best action's value is due even if it is negative.
  - name: zero-taken-for-unset
    replace:
      - "    return action_values.max(axis=1).tolist()"
      - |2-
            bests = [None] * len(values)
            for (s, _), value in np.ndenumerate(action_values):
                if not bests[s] or value > bests[s]:
                    bests[s] = float(value)
            return bests
    message: >-
      A best action that is worth exactly 0 loses to a worse one after it. The largest value is due,
      even if it is 0.
  - name: no-discount
    replace: ["gamma * expected", "expected"]
    message: The expected value counts in full. It must be multiplied by gamma.
  - name: reward-discounted
    replace: ["np.array(rewards) + gamma * expected", "gamma * (np.array(rewards) + expected)"]
    message: >-
      The results are those of a discounted reward. gamma belongs to the expected value alone.
  - name: not-the-best-action
    replace: [".max(", ".{value}("]
    values: [mean, sum, min]
    message: >-
      A state gets the mean, the sum or the worst of its actions' values. Their maximum is due.
  - name: action-returned
    replace: [".max(axis=1)", ".argmax(axis=1)"]
    message: >-
      The result holds the best actions' indices. Their values are due.
      If your code has `argmax`: It gives the position of the largest value, and max gives that
      value.
  - name: maximum-over-states
    replace: ["axis=1", "axis=0"]
    message: >-
      The result has a maximum for each action, over the states. One for each state is due, over its
      actions.
  - name: best-reward-chosen
    replace:
      - "action_values.max(axis=1)"
      - "action_values[np.arange(len(values)), np.argmax(rewards, axis=1)]"
    variants:
      - replace: ["action_values.max(axis=1)", "(np.max(rewards, axis=1) + gamma * expected.max(axis=1))"]
    message: >-
      The results are those of the largest reward, picked on its own. The action chosen must be the
      one whose reward and discounted expected value are largest together.
  - name: own-value-used
    replace: ["np.array(transitions) @ np.array(values)", "np.array(values)[:, None]"]
    message: >-
      The results are those of each state's own old value, wherever the action leads. The next
      states' values are due, weighted by their probabilities.
  - name: expected-values-pile-up
    replace: ["gamma * expected", "gamma * expected.cumsum(axis=1)"]
    message: >-
      The results are those of an expected value that also includes those of the earlier actions.
      Each action's sum must start from 0.
  - name: equal-chances-confused
    replace:
      - "np.array(transitions) @ np.array(values)"
      - "np.array([[sum(p * values[row.index(p)] for p in row) for row in rows] for rows in transitions])"
    message: >-
      Where an action's probabilities are equal, the results are those of using the first of their
      states for all of them. Each must weight its own next state's value.

stages:
  weighted values:
    value: np.multiply(transitions, values) if len(values) > 1 else None
    axes: [S, A, S]
    about: Each probability times its next state's old value
    optional: true  # a matrix product hides them
  expected values:
    value: expected
    axes: [S, A]
    about: The old values, weighted by the probabilities of reaching them
    optional: true  # gamma may be applied inside the sum
  action values:
    value: action_values
    axes: [S, A]
    about: Each reward plus gamma times the expected value
  best values:
    value: action_values.max(axis=1)
    axes: [S]
    about: The largest of each state's action values
    feeds: [result]
