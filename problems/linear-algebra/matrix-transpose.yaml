title: Matrix transpose
track: {name: linear-algebra, step: 3}
difficulty: easy

statement: |
  The transpose of a matrix has its rows as columns. If $A$ has $N$ rows and $M$ columns, its
  transpose has $M$ rows and $N$ columns, and

  $$A^T[j, i] = A[i, j]$$

  Return the transpose, as an array or as a list of lists. The exercise is to move the elements
  yourself, so NumPy's own ways to swap axes are not allowed. Loops, indexing and `zip` are.

hints:
  - Start with an array of the result's shape, which isn't the shape of `A`.
  - Row `i` of `A` becomes column `i` of the result.
  - Make `np.zeros((M, N))`, and in two loops set `result[j, i] = A[i][j]`.

function: matrix_transpose
parameters:
  A: {type: "list[float, N, M]", draw: {normal: [0, 3]}}
returns: float64[M, N] | list[float, M, N]
format_credit: 1  # zip gives its rows as tuples
forbid:
  [.T, .mT, .H, .transpose, .swapaxes, numpy.transpose, numpy.swapaxes, numpy.moveaxis,
   numpy.rollaxis, numpy.permute_dims, numpy.matrix_transpose, numpy.linalg.matrix_transpose,
   numpy.einsum, numpy.rot90]

examples:
  - input: {A: [[1, 2, 3], [4, 5, 6]]}
    output: [[1, 4], [2, 5], [3, 6]]
    explanation: The first row, `[1, 2, 3]`, is now the first column.
  - input: {A: [[0.5, -2]]}
    output: [[0.5], [-2]]

hidden:
  - group: wide matrices
    count: 3
    weight: 5
    sizes: {N: 2..4, M: 5..8}
  - group: tall matrices
    count: 3
    weight: 5
    sizes: {N: 5..8, M: 2..4}
  - group: square matrices
    count: 3
    weight: 4
    sizes: {N: 2..6, M: N}
  - group: single row
    count: 1
    weight: 2
    sizes: {N: 1, M: 2..6}
  - group: single column
    count: 1
    weight: 2
    sizes: {N: 2..6, M: 1}
    cases:
      - input: {A: [[-2.25]]}
  - group: repeated values
    cases:
      - input: {A: [[1, 1, 0, 1], [2, 0, 0, 5], [1, 1, 0, 1]]}
  - group: large matrix
    count: 1
    weight: 2
    sizes: {N: 40..48, M: 56..64}

also_correct:
  - also_correct/matrix_transpose.py
  - replace: ["return result", "return np.stack(A, axis=1)"]
  - replace: ["return result", "return [list(column) for column in zip(*A)]"]
  - replace: ["return result", "return list(zip(*A))"]

mistakes:
  - name: reshaped
    replace: ["return result", "return np.reshape(A, (columns, rows))"]
    message: >-
      The matrix is reshaped, not transposed. The element at [i, j] must move to [j, i].
      If your code has `reshape`: By default, it keeps the order of the elements.
  - name: square-only
    replace: ["(columns, rows)", "(rows, columns)"]
    message: A matrix that isn't square fails. An (N, M) matrix must give (M, N).
  - name: copied
    edits: [["(columns, rows)", "(rows, columns)"], ["[j, i]", "[i, j]"]]
    message: The matrix comes back as it was. A[i][j] must end up at [j, i].
  - name: rotated
    replace: ["return result", "return result[{value}]"]
    values: ["::-1", ":, ::-1"]
    message: The matrix is turned by a quarter, not mirrored. The element at [0, 0] must stay where it is.
  - name: integer-result
    replace: ["(columns, rows)", "(columns, rows), dtype=int"]
    message: >-
      The elements lose their fractions. They must keep their values, which an array of ints can't
      hold.
  - name: zip-without-star
    replace: ["return result", "return np.array(list(zip(A)))"]
    message: >-
      Each row comes back wrapped in a list of its own. The columns are due as the new rows.
      If your code has `zip(A)`: That goes through the rows alone. The columns are zip(*A).
  - name: rows-shared
    replace: ["return result", "return result[[-1] * columns]"]
    message: >-
      Every row holds the last column. Row j must hold column j.
      If your code has `] *`: A list of lists that is made with * holds one list several times, so
      all its rows change together.
