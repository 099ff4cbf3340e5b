title: A dataset of rows
track: {name: pytorch, step: 6}
difficulty: easy

statement: |
  A `DataLoader` makes batches from any `Dataset` that can say how long it is and give an item
  by its index.

  `CSVDataset` holds `data`, the rows of a table as lists of numbers. Column `label_col` is what
  a model should predict. The dataset has one item for each row, the tuple `(features, label)`:

  - `features` has the row's other columns, in their order.
  - `label` has that one column, and so the shape `(1,)`.

requirements:
  - Both are float32 tensors, even where the table holds ints.
  - The label may be in any column, and a row may hold the same number twice.
  - Items are asked for in any order, and again in every epoch.

hints:
  - "`len(dataset)` calls `__len__`, and `dataset[idx]` calls `__getitem__`."
  - "`row[:label_col] + row[label_col + 1:]` is a new list without the label. `row.pop` would change `data`."
  - Give `torch.tensor` the argument `dtype=torch.float32`. From a list of one number it makes the shape `(1,)`.

defines: [CSVDataset]
parameters:
  data: list[number, N, C]
  label_col: {type: int, min: 0, max: C - 1}
dimensions: {C: 2..}
scenario: |
  dataset = CSVDataset(data, label_col)
  assert isinstance(dataset, torch.utils.data.Dataset), "Subclass Dataset."
  length = len(dataset)
  dataset[len(data) - 1]  # reading an item must not use it up
  items = [dataset[idx] for idx in range(len(data))]
returns:
  length: {type: int, weight: 1}
  items: {type: "list[tuple[tensor[float32, C - 1], tensor[float32, 1]], N]", weight: 9}
preserve: [data]

examples:
  - input: {data: [[1, 2, 3], [4, 5, 6]], label_col: 1}
    output: {length: 2, items: [[[1, 3], [2]], [[4, 6], [5]]]}
    explanation: The middle column is the label, and the two around it are the features.
  - input: {data: [[0.5, 7]], label_col: 0}
    output: {length: 1, items: [[[7], [0.5]]]}
    explanation: The int 7 becomes a float, and a single feature keeps its axis.

hidden:
  - group: label in the middle
    count: 4
    weight: 4
    sizes: {N: 2..3, C: 5..7, label_col: 1..3}
  - group: label first
    count: 2
    weight: 2
    sizes: {N: 6..8, C: 3..4, label_col: 0}
  - group: label last
    count: 2
    weight: 2
    sizes: {N: 6..8, C: 3..4, label_col: C - 1}
  - group: repeated ints
    count: 2
    weight: 2
    sizes: {N: 8..10, C: 4..5, label_col: C - 1}
    draw:
      data: {type: "list[int, N, C]", uniform: [0, 2]}
  - group: single row and feature
    count: 1
    sizes: {N: 1, C: 2}
  - group: ints among floats
    weight: 0.5
    cases:
      - input: {data: [[1, 2.5, 0], [4, -0.5, 1]], label_col: 2}
  - group: long table
    count: 1
    sizes: {N: 60, C: 14, label_col: 4..12}
  - group: repeated rows
    count: 2
    weight: 0.5
    sizes: {N: 10..12, C: 2}
    draw:
      data: {type: "list[int, N, C]", choice: [0, 0, 1]}

also_correct:
  - also_correct/pytorch_custom_dataclass.py

mistakes:
  - name: label-always-last
    replace: ["= label_col", "= len(data[0]) - 1"]
    message: >-
      The label is the last column, and the features are the others. The label must come from column
      label_col, wherever that is.
  - name: features-all-but-last
    replace: ["torch.cat([row[:at], row[at + 1 :]])", "row[:-1]"]
    message: >-
      The features are all the columns but the last. All but label_col are due, wherever that is.
  - name: label-among-features
    replace: ["torch.cat([row[:at], row[at + 1 :]])", "row"]
    message: >-
      The features still hold the label, which would give a model the answer. They must be the other
      columns alone.
  - name: later-columns-lost
    replace: ["torch.cat([row[:at], row[at + 1 :]])", "row[:at]"]
    message: >-
      The columns after the label are lost. The features must hold the columns on both sides of it.
  - name: label-without-axis
    replace: ["row[at : at + 1]", "row[at]"]
    message: The label has the shape (). It must have (1,), as a list of one number or a slice does.
  - name: removed-by-value
    replace: ["torch.cat([row[:at], row[at + 1 :]])", "row[row != row[at]]"]
    variants:
      - replace: ["torch.cat([row[:at], row[at + 1 :]])", "row[torch.arange(len(row)) != row.tolist().index(row[at])]"]
    message: >-
      The features are those left by removing the label's value, which a feature may have too. Only
      the column at label_col may be removed.
  - name: length-of-a-row
    replace: ["len(self.rows)", "len(self.rows[0])"]
    message: The length is the number of columns. It must be the number of rows.
  - name: row-used-up
    edits:
      - ["torch.tensor(data, dtype=torch.float32)", "list(torch.tensor(data, dtype=torch.float32))"]
      - ["label = row[at : at + 1]", "label, self.rows[idx] = row[at].reshape(1), features"]
    message: >-
      A row loses a column each time it is read. It must give the same item every time.
      If your code has `pop(` or `del`: If it acts on the dataset's own row, and not on a copy, the
      value is gone for good.

stages:
  features of the last row:
    value: features
    about: The last row's values in all the columns but label_col
    feeds: [items]
  label of the last row:
    value: label
    about: The last row's value in column label_col
    optional: true  # one number seldom tells a match from chance
    feeds: [items]
