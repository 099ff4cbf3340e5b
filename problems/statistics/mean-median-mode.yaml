title: Mean, median and mode
track: {name: statistics, step: 1}
difficulty: easy

statement: |
  There are three common ways to say where a set of numbers has its centre:

  - The **mean** is their sum divided by how many there are.
  - The **median** is the middle one once they are sorted. With an even count, it is halfway between
    the two in the middle.
  - The **mode** is the value that occurs most often.

  One outlier can drag the mean anywhere, while the other two hardly notice it. Return all three.

requirements:
  - One value always occurs more often than any other, so the mode is never a tie.
  - "`x` is in no order, and may hold negative numbers and fractions."

hints:
  - Sort a copy of the list for the median, and keep its repeats. For the mode, count each value.
  - >-
    In a sorted list of `n`, the middle two are at `(n - 1) // 2` and `n // 2`. If `n` is odd, those are
    the same place.
  - >-
    `values, counts = np.unique(x, return_counts=True)` does the counting, and the mode is
    `values[counts.argmax()]`. `np.mean` and `np.median` give the other two.

function: mean_median_mode
parameters:
  x: list[float, N]
returns:
  mean: float
  median: float
  mode: float

examples:
  - input: {x: [4, 1, 91, 1, 3]}
    output: {mean: 20, median: 3, mode: 1}
    explanation: Sorted, the numbers are 1, 1, 3, 4 and 91. The outlier lifts the mean far above the median.
  - input: {x: [2.5, -3, 2.5, 0]}
    output: {mean: 0.5, median: 1.25, mode: 2.5}
    explanation: Sorted, they are -3, 0, 2.5 and 2.5. The median is halfway between 0 and 2.5.

hidden:
  - group: odd counts
    count: 6
    weight: 6
    sizes: {pairs: 3..7}
    generator: odd_count
  - group: even counts
    count: 6
    weight: 7
    sizes: {pairs: 3..7}
    generator: even_count
  - group: several repeated values
    count: 3
    weight: 4
    sizes: {most: 3..6}
    generator: close_runners_up
    cases:
      - input: {x: [-1, -1, 2.5, 4, 2.5, 6, 6, 2.5, 7, 9, 9]}
  - group: edges
    count: 1
    weight: 2
    sizes: {N: 1}
    cases:
      - input: {x: [-2.5]}
      - input: {x: [7, 7]}
      - input: {x: [0, 5, -3, 0, 8, 9]}
      - input: {x: [3, 1000000, 1, 1, 2]}
      - input: {x: [0.121, 0.124, 0.5, 0.122, 0.124]}
  - group: many values
    count: 1
    weight: 2
    sizes: {pairs: 500}
    generator: even_count

also_correct:
  - also_correct/mean_median_mode.py
  - replace: ["values[counts.argmax()]", "max(x, key=x.count)"]

mistakes:
  - name: not-sorted
    replace: ["np.sort(x)", "np.array(x)"]
    message: >-
      The median is the middle of the list as it came. The middle of the sorted numbers is due.
  - name: one-of-the-middle-two
    replace: [&middle "(ordered[(n - 1) // 2] + ordered[n // 2]) / 2", "ordered[{value} // 2]"]
    values: [n, "(n - 1)"]
    message: For an even count, the median is just one of the two middle numbers. Their mean is due.
  - name: middle-misplaced
    replace: [*middle, "{value}"]
    values:
      - (ordered[n // 2 - 1] + ordered[n // 2]) / 2
      - ordered[n // 2] if n % 2 else (ordered[n // 2] + ordered[n // 2 + 1]) / 2
      - ordered[(n + 1) // 2] if n % 2 else (ordered[n // 2 - 1] + ordered[n // 2]) / 2
    message: >-
      The median is taken from beside the middle. It must come from the places (n - 1) // 2 and n //
      2, counted from 0, which are the same if n is odd.
  - name: repeats-dropped
    replace: [*middle, "np.median(np.unique(x))"]
    message: >-
      This is the median of the distinct values. Every repeat must keep its place in the sorted
      list.
  - name: count-for-mode
    replace: ["values[counts.argmax()]", "counts.max()"]
    message: The mode is given as how often the most common value occurs. That value itself is due.
  - name: index-for-mode
    replace: ["values[counts.argmax()]", "counts.argmax()"]
    message: >-
      The mode is given as the most common value's position among the sorted distinct values. That
      value itself is due.
  - name: index-into-x
    replace: ["values[counts.argmax()]", "x[counts.argmax()]"]
    message: >-
      The mode is given as x[k], where k is the most common value's position among the sorted
      distinct values. The distinct value at that position is due.
  - name: extreme-for-mode
    replace: ["values[counts.argmax()]", "values.{value}()"]
    values: [max, min]
    message: >-
      The mode is given as the largest or the smallest value. The one that occurs most often is due.
  - name: any-repeat-for-mode
    replace: ["counts.argmax()", "(counts > 1).argmax()"]
    variants:
      - replace: ["values[counts.argmax()]", "next((value for value in x if x.count(value) > 1), x[0])"]
    message: >-
      The mode is given as the smallest value that repeats, or the first such in x. Where several
      repeat, the one that occurs most often is due.
  - name: mode-truncated
    replace: ["values[counts.argmax()]", "int(values[counts.argmax()])"]
    message: >-
      The mode loses its fraction. The value is due as it is.
      If your code has `int(`: If it is given a value of x, it cuts the fraction off.

stages:
  sorted values: {value: ordered, axes: [N], about: x in rising order, optional: true, feeds: [median]}
  counts: {axes: [value], about: How often each distinct value occurs, unordered: true, optional: true, feeds: [mode]}
