title: Micro-averaged F1
track: {name: metrics, step: 2}
difficulty: easy

statement: |
  The F1 score balances precision and recall for one class. It needs three counts:

  - **TP**, true positives: samples of that class that are predicted as it.
  - **FP**, false positives: samples of another class that are predicted as it.
  - **FN**, false negatives: samples of that class that are predicted as another.

  With several classes, the *micro* average adds up each count over all the classes first, and then
  works out one score:

  $$F_1 = \frac{2 \cdot TP}{2 \cdot TP + FP + FN}$$

  So every sample weighs the same, whether its class is common or rare. Return that score.

requirements:
  - Labels need not be consecutive, and a class may occur in only one of the two lists.

hints:
  - Go through the samples one at a time. Which counts does a right prediction raise, and which a wrong one?
  - A wrong prediction counts twice. It is an FP for the predicted class, and an FN for the true one.
  - So FP and FN are both `N - TP`. Put that in the formula, and it becomes `TP / N`, the accuracy.

function: f1_micro
parameters:
  y_true: {type: "list[int, N]", min: 0, draw: {uniform: [0, 3]}}
  y_pred: {type: "list[int, N]", min: 0, draw: {uniform: [0, 3]}}
returns: float
format_credit: 1
tolerance: {rtol: 1e-6, atol: 1e-4}  # room for a score that is rounded to 4 decimals

examples:
  - input: {y_true: [0, 0, 0, 1, 2], y_pred: [0, 0, 1, 1, 0]}
    output: 0.6
    explanation: >-
      Three predictions are right, so TP is 3. Classes 0 and 1 each have an FP, and classes 0 and 2
      each have an FN. The score is 6 / (6 + 2 + 2).
  - input: {y_true: [4, 4, 4, 4], y_pred: [4, 7, 7, 7]}
    output: 0.25
    explanation: Class 7 is never the true one, but its three FPs count. The score is 2 / (2 + 3 + 3).

hidden:
  - group: several classes
    count: 6
    weight: 7
    sizes: {N: 9..30}
    generator: partly_right
  - group: two classes
    count: 3
    weight: 3
    sizes: {N: 9..30}
    draw:
      y_true: {choice: [0, 0, 0, 1]}
    generator: partly_right
  - group: scattered labels
    count: 3
    weight: 3
    sizes: {N: 9..30}
    draw:
      y_true: {choice: [2, 7, 40, 41, 300]}
    generator: partly_right
  - group: a class in one list only
    count: 2
    weight: 3
    sizes: {N: 5..12}
    generator: stray_class
    cases:
      - input: {y_true: [0, 1, 2, 0, 5], y_pred: [0, 0, 0, 0, 0]}
  - group: all right or all wrong
    count: 1
    sizes: {N: 2..6}
    draw:
      y_true: {choice: [0, 2]}
      y_pred: {choice: [1, 3]}
    cases:
      - input: {y_true: [2, 0, 1, 1], y_pred: [2, 0, 1, 1]}
      - input: {y_true: [0], y_pred: [0]}
      - input: {y_true: [0, 1, 2], y_pred: [1, 2, 0]}
  - group: many samples
    count: 1
    weight: 2
    sizes: {N: 997}
    draw:
      y_true: {log_uniform: [1, 20]}
    generator: partly_right

also_correct:
  - also_correct/metrics_f1_micro.py
  - replace: [&pooled "2 * tp.sum() / (2 * tp.sum() + fp.sum() + fn.sum())", "np.mean(np.equal(y_true, y_pred))"]

mistakes:
  - name: macro-average
    replace: [*pooled, "np.mean((2 * tp / (2 * tp + fp + fn)){value})"]
    values: ["", "[tp + fn > 0]"]
    variants:
      - replace: [*pooled, "np.average(2 * tp / (2 * tp + fp + fn), weights=tp + fn)"]
    message: >-
      This is an average of the classes' own F1 scores. One score is due, from the counts of all the
      classes together.
  - name: class-one-only
    replace: [*pooled, "(2 * tp / (2 * tp + fp + fn))[classes == 1].sum()"]
    message: This is the F1 score of class 1 alone. Every class, 0 included, must add to the counts.
  - name: errors-counted-once
    replace: [" + fn.sum()", ""]
    message: >-
      The result is that of counting each wrong prediction once. Each must count as both an FP for
      the predicted class and an FN for the true one.
  - name: factor-of-two-missing
    replace: [*pooled, "tp.sum() / (tp.sum() + fp.sum() + fn.sum())"]
    message: The result equals TP / (TP + FP + FN). It must be 2 * TP / (2 * TP + FP + FN).
  - name: halved
    replace: [*pooled, "tp.sum() / (2 * tp.sum() + fp.sum() + fn.sum())"]
    message: The result is half of what is due. If every prediction is right, the score must be 1.
  - name: predicted-class-missed
    replace: ["np.union1d(y_true, y_pred)", "np.unique(y_true)"]
    message: >-
      A class that occurs only in y_pred is left out, with its false positives. The classes of both
      lists must count.
  - name: labels-assumed-consecutive
    replace: ["np.union1d(y_true, y_pred)", "np.arange(len(np.union1d(y_true, y_pred)))"]
    message: >-
      The results are those of classes that run 0, 1, 2 and so on. The classes must be whichever
      labels occur.
  - name: no-hits-divides
    edits:
      - ["    return", "    precision = recall = tp.sum() / len(y_true)\n    return"]
      - [*pooled, "2 * precision * recall / (precision + recall)"]
    message: >-
      With no right prediction there is no finite result. Precision and recall are both 0 there. 0
      is due, which 2 * TP / (2 * TP + FP + FN) gives.
  - name: lists-compared-whole
    replace: [*pooled, "{value}"]
    values: ["y_true == y_pred", "(y_true == y_pred) / len(y_true)"]
    message: >-
      The score is 0 although some predictions are right. Each right one must count as a TP.
      If your code has `y_true ==` or `y_pred ==`: On a Python list, that gives a single True or
      False. An array compares element by element.
      If your code has `//`: That rounds down.

stages:
  TP by class: {value: tp, axes: [class], about: Each class's right predictions, optional: true, feeds: [total TP]}
  FP by class:
    value: fp
    axes: [class]
    about: How often each class is predicted wrongly
    optional: true
    feeds: [total FP or FN]
  FN by class:
    value: fn
    axes: [class]
    about: How often each class is missed
    optional: true
    feeds: [result]
  total TP: {value: tp.sum(), about: The number of right predictions, optional: true, feeds: [result]}
  total FP or FN: {value: fp.sum(), about: The number of wrong predictions, optional: true}
