title: Fine-tuning a BERT classifier head
track: {name: bert, step: 6}
difficulty: hard

statement: |
  To classify text with BERT, you put a linear layer on the encoder's output at position 0, the
  `[CLS]` token. Here the encoder is frozen and you are given its output $H$. Take **one** step of
  gradient descent on that layer's weights $W$ and bias $b$.

  The logits and the class probabilities of a batch of $B$ sequences are

  $$Z = H[:, 0, :] \cdot W + b \qquad P = \operatorname{softmax}(Z)\text{, row by row}$$

  The loss is the mean cross-entropy against the labels $y$, with the natural logarithm:

  $$L = -\frac{1}{B} \sum_i \log P[i, y_i]$$

  Its gradient with respect to the logits is

  $$dZ = \frac{P - \operatorname{onehot}(y)}{B}$$

  Work out the gradients for $W$ and $b$ from $dZ$, and move each against its gradient, scaled by
  the learning rate. Return the new parameters, and the loss from **before** the update.

requirements:
  - Use NumPy and the analytical gradients, and make exactly one update.
  - >-
    Compute the softmax stably. Logits may be in the thousands, and one row's may lie far from
    another's. Within a row they differ by less than 600.
  - Don't add an epsilon to the probabilities or clip them. A very wrong prediction has a very large loss.

hints:
  - >-
    Softmax doesn't change when a row's logits all move by the same amount. Subtract each row's own
    maximum before `np.exp`, and nothing can overflow.
  - >-
    You don't need a one-hot matrix. Copy the probabilities and take 1 off each true class with
    integer-array indexing: `dZ[np.arange(B), labels] -= 1`. Then divide by `B`.
  - >-
    The weight gradient pairs each position-0 state with its row of `dZ`:
    `dW = hidden_states[:, 0, :].T @ dZ`. The bias gradient is `dZ` summed over the batch.

function: bert_fine_tuning_step
parameters:
  hidden_states: float64[B, S, D]
  labels: {type: "int64[B]", min: 0, max: C - 1}
  classifier_W:
    type: float64[D, C]
    draw: {normal: [0, 0.5]}
  classifier_b:
    type: float64[C]
    draw: {normal: [0, 0.5]}
  learning_rate:
    type: float
    above: 0
    draw: {log_uniform: [0.05, 0.9]}
returns:
  new_classifier_W: float64[D, C]
  new_classifier_b: float64[C]
  loss: float
preserve: [hidden_states, labels]
tolerance: {rtol: 1e-6, atol: 1e-6}
limits: {time: 2s, memory: 512MB}

examples:
  - input:
      hidden_states: [[[1, 0], [0.2, 0.3]], [[0, 1], [-0.1, 0.4]]]
      labels: [0, 1]
      classifier_W: [[0.2, -0.1], [-0.3, 0.4]]
      classifier_b: [0.05, -0.05]
      learning_rate: 0.1
    output:
      new_classifier_W: [[0.220066, -0.120066], [-0.317717, 0.417717]]
      new_classifier_b: [0.052348, -0.052348]
      loss: 0.475252
    explanation: >-
      Only `[1, 0]` and `[0, 1]`, at position 0, reach the classifier. The later positions play no
      part in the loss or the update.
  - input:
      hidden_states: [[[0.5, -0.5, 1], [9, 9, 9]], [[-1, 0.25, 0.5], [8, 8, 8]], [[0.2, 0.1, -0.3], [7, 7, 7]]]
      labels: [2, 0, 1]
      classifier_W: [[0.1, -0.2, 0.3], [0.4, 0.1, -0.1], [-0.3, 0.2, 0.5]]
      classifier_b: [0, 0.1, -0.1]
      learning_rate: 0.05
    output:
      new_classifier_W: [[0.085013, -0.192573, 0.30756], [0.403876, 0.101804, -0.10568], [-0.294879, 0.187395, 0.507484]]
      new_classifier_b: [0.002816, 0.097798, -0.100613]
      loss: 1.031599
  - input:
      hidden_states: [[[1, -1], [4, 4]]]
      labels: [1]
      classifier_W: [[0, 0], [0, 0]]
      classifier_b: [0, 0]
      learning_rate: 0.2
    output:
      new_classifier_W: [[-0.1, 0.1], [0.1, -0.1]]
      new_classifier_b: [-0.1, 0.1]
      loss: 0.693147

hidden:
  - group: ordinary batches
    count: 10
    weight: 40
    sizes: {B: 6..9, S: 2..3, D: 10..16, C: 4..5}  # never two alike, so swapped axes show
  - group: single sample
    count: 2
    weight: 6
    sizes: {B: 1, S: 2..4, D: 5..8, C: 2..4}
  - group: single position
    count: 1
    weight: 2
    sizes: {B: 2..4, S: 1, D: 5..8, C: 2..4}
  - group: single feature
    count: 1
    weight: 2
    sizes: {B: 2..4, S: 2..4, D: 1, C: 2..4}
  - group: single class
    count: 1
    weight: 1
    sizes: {B: 2..4, S: 2..4, D: 5..8, C: 1}
  - group: repeated labels
    count: 3
    weight: 9
    sizes: {B: 5..8, S: 2..3, D: 2..6, C: 3..6}
    generator: repeated_labels
  - group: large logits
    count: 3
    weight: 10
    sizes: {B: 2..6, S: 2..3, D: 2..6, C: 2..5}
    generator: large_logits
  - group: rows far apart
    count: 3
    weight: 10
    sizes: {B: 2..6, S: 2..3, D: 2..6, C: 2..5}
    generator: distant_rows
  - group: confident mistakes
    count: 3
    weight: 10
    sizes: {B: 1..6, S: 2..3, D: 2..6, C: 2..5}
    generator: confidently_wrong
  - group: large batch
    count: 1
    weight: 5
    sizes: {B: 500..520, S: 2, D: 3..4, C: 6..7}  # the probabilities' product underflows
  - group: BERT's width
    count: 2
    weight: 5
    sizes: {B: 2..4, S: 2, D: 768, C: 2..3}
    draw:
      classifier_W: {normal: [0, 0.05]}
  - group: past underflow
    count: 1
    weight: 0
    sizes: {B: 2..4, S: 2, D: 2..4, C: 2..4}
    generator: past_underflow
    note: >-
      Not scored: once a wrong class leads by about 745, the true class's probability
      rounds to 0 and its log is infinite. Log-sum-exp avoids that: with shifted logits s,
      log P = s - log(sum(exp(s))).

also_correct:
  - also_correct/bert_fine_tuning.py
  - replace: ["-log_probs[rows, labels].mean()", "-np.log(np.exp(log_probs)[rows, labels]).mean()"]
  - edits:
      - [": new_W,", ": new_W.round(6),"]
      - [": new_b,", ": new_b.round(6),"]
      - ["float(loss)", "round(float(loss), 6)"]

mistakes:
  - name: no-shift
    replace: [" - logits.max(axis=1, keepdims=True)", ""]
    message: >-
      Large logits give no finite result. A finite one is due. A row has the same softmax after its
      maximum is subtracted, and then no exponential can overflow.
  - name: global-shift
    replace: ["logits.max(axis=1, keepdims=True)", "logits.max()"]
    message: >-
      A sample whose logits lie far below the others' gives no finite result. Each row's softmax
      must come out as it would on its own.
      If your code has `max()` or `max(logits)`: If that is taken of all the logits, the whole batch
      shares one maximum. Each row's own is max(axis=1, keepdims=True).
  - name: softmax-wrong-axis
    edits:
      - ["max(axis=1,", "max(axis=0,"]
      - ["sum(axis=1,", "sum(axis=0,"]
    variants:
      - replace: ["sum(axis=1,", "sum(axis=0,"]
      - edits:  # the log of a softmax underflows where log-sum-exp doesn't
          - ["max(axis=1,", "max(axis=0,"]
          - ["shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))",
             "np.log(np.exp(shifted) / np.exp(shifted).sum(axis=0, keepdims=True))"]
    message: >-
      The results are those of a softmax whose sums run down the batch. Each sample's classes, which
      are axis 1, must sum to 1.
  - name: no-keepdims
    replace: ["max(axis=1, keepdims=True)", "max(axis=1)"]
    variants:
      - replace: ["sum(axis=1, keepdims=True)", "sum(axis=1)"]
      - edits:
          - ["max(axis=1, keepdims=True)", "max(axis=1)"]
          - ["sum(axis=1, keepdims=True)", "sum(axis=1)"]
      - replace:  # in place, it also fails where there is one class
          - "shifted = logits - logits.max(axis=1, keepdims=True)"
          - "logits -= logits.max(axis=1); shifted = logits"
      - replace:
          - "log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))"
          - "shifted -= np.log(np.exp(shifted).sum(axis=1)); log_probs = shifted"
    message: >-
      The rows' maxima or sums act on the columns, as an array of shape (B,) does. Each must act on
      its own row, which needs shape (B, 1).
      If your code lacks `keepdims`: keepdims=True gives that shape.
  - name: mean-pooling
    replace: ["hidden_states[:, 0, :]", "hidden_states.mean(axis=1)"]
    message: >-
      The results are those of the hidden states' average over the sequence. The head must read
      position 0 alone.
  - name: last-position
    replace: ["hidden_states[:, 0, :]", "hidden_states[:, -1, :]"]
    message: >-
      The results are those of the last position. The head must read position 0, the [CLS] token.
  - name: gradient-not-averaged
    replace: [" / batch_size", ""]
    variants:
      - replace: ["(pooled.T @ d_logits)", "(pooled.T @ d_logits) * batch_size"]
      - replace: ["d_logits.sum(axis=0)", "d_logits.sum(axis=0) * batch_size"]
    message: >-
      A gradient is B times too large, as a sum over the batch is. The loss is a mean, so its
      gradients must be means too.
  - name: gradient-averaged-twice
    replace: [" / batch_size", " / batch_size**2"]
    variants:
      - replace: ["d_logits.sum(axis=0)", "d_logits.mean(axis=0)"]
      - replace: ["(pooled.T @ d_logits)", "(pooled.T @ d_logits) / batch_size"]
    message: A gradient is B times too small. Each must hold the factor 1 / B just once.
  - name: loss-summed
    replace: ["labels].mean()", "labels].sum()"]
    message: The loss is B times too large, as a sum over the batch is. The mean is due.
  - name: loss-after-update
    replace:
      - "    return {"
      - |2-
            after = pooled @ new_W + new_b
            after -= after.max(axis=1, keepdims=True)
            loss = (np.log(np.exp(after).sum(axis=1)) - after[rows, labels]).mean()
            return {
    message: The loss is that of the new parameters. The one from before the update is due.
  - name: gradient-ascent
    replace: [" / batch_size", " / -batch_size"]
    message: >-
      The step has the right size and the wrong sign, so it goes uphill. It must lower the loss.
  - name: bias-not-in-logits
    replace: ["classifier_W + classifier_b", "classifier_W"]
    message: >-
      The results are those of logits without the bias. The softmax needs classifier_b in them.
  - name: bias-not-updated
    replace: [" - learning_rate * d_logits.sum(axis=0)", ""]
    message: >-
      The bias comes back unchanged. It must move against its gradient, which is the logits'
      gradient summed over axis 0 alone.
  - name: learning-rate-ignored
    replace: ["    new_W =", "    learning_rate = 1.0\n    new_W ="]
    message: >-
      A step is the one that a learning_rate of 1 would give, whatever is given. Each step must be
      scaled by learning_rate.
  - name: wrong-log-base
    replace: ["labels].mean()", "labels].mean() / np.log({value})"]
    values: [2, 10]
    message: The loss is that of a logarithm to base 2 or 10. The natural one is due.
  - name: epsilon-in-log
    replace: ["log_probs[rows, labels]", "np.log(np.exp(log_probs[rows, labels]) + {value})"]
    values:
      [1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12, 1e-13, 1e-14, 1e-15, 1e-16,
       1.1920929e-07, 2.220446049250313e-16]  # the last two are float32's and float64's epsilon
    variants:
      - replace: ["log_probs[rows, labels]", "np.maximum(log_probs[rows, labels], np.log({value}))"]
        values: [1e-5, 1e-6, 1e-7, 1.1920929e-07]  # below these, clipping and adding are alike
    message: >-
      The loss of a confident wrong prediction is capped. It must have no upper limit, and no
      epsilon belongs in it.

stages:
  position-0 states: {value: pooled, axes: [B, D], about: "Each sequence's vector at position 0"}
  logits: {axes: [B, C], about: "The position-0 states times W, plus b"}
  probabilities:
    value: np.exp(log_probs)
    axes: [B, C]
    about: The softmax of each row of the logits
    feeds: [mean loss, gradient of the logits]
  mean loss:
    value: loss
    about: Minus the mean log of the true classes' probabilities
    feeds: [loss]
  gradient of the logits:
    value: d_logits
    axes: [B, C]
    about: The probabilities minus the one-hot labels, divided by B
    feeds: [gradient of W, gradient of b]
  gradient of W:
    value: pooled.T @ d_logits
    axes: [D, C]
    about: The position-0 states, transposed, times the gradient of the logits
    feeds: [new_classifier_W]
  gradient of b:
    value: d_logits.sum(axis=0)
    axes: [C]
    about: The gradient of the logits, summed over the batch
    feeds: [new_classifier_b]
