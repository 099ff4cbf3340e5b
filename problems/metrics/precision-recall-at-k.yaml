title: Precision and recall at k
track: {name: metrics, step: 3}
difficulty: easy

statement: |
  A recommender ranks many items, but people look only at the first few. So it is judged on its top
  $k$. A *hit* is an item among the first `k` of `recommended` that is also in `relevant`, the items
  that the user really wanted.

  $$\text{precision} = \frac{\text{hits}}{k} \qquad \text{recall} = \frac{\text{hits}}{R}$$

  Here $R$ is the number of relevant items. Precision says how much of what was shown is good, and
  recall how much of what is good was shown. Return `[precision, recall]`.

requirements:
  - No item occurs twice in a list. A relevant item need not be recommended at all.

hints:
  - Cut `recommended` down to its first `k` items before anything else. Leave `relevant` whole.
  - A hit may stand anywhere in `relevant`, so test for membership. Both results share the one count.
  - With `hits = len(set(recommended[:k]) & set(relevant))`, divide by `k` and by `len(relevant)`.

function: precision_recall_at_k
parameters:
  recommended: {type: "list[int, N]", about: "Item ids, best first."}
  relevant: {type: "list[int, R]", about: "Item ids, in no order."}
  k: {type: int, min: 1}
constraints: [k <= N]
returns: list[float, 2] | tuple[float, float] | float64[2]
format_credit: 1

examples:
  - input: {recommended: [7, 3, 9, 1, 4, 8], relevant: [9, 4, 7, 2, 5], k: 4}
    output: [0.5, 0.4]
    explanation: >-
      The top four are 7, 3, 9 and 1. The hits are 7 and 9, which is 2 of the 4 shown and 2 of the 5
      wanted. Item 4 is relevant, but ranked too low.
  - input: {recommended: [5, 0, 2, 6], relevant: [2], k: 4}
    output: [0.25, 1]
    explanation: The only relevant item is shown, so recall is 1. Precision still divides by all 4.

hidden:
  - group: more relevant than k
    count: 5
    weight: 5
    sizes: {k: 3..6, R: k + 2..k + 4, N: R + 1..R + 5}
    generator: some_hits
  - group: fewer relevant than k
    count: 5
    weight: 5
    sizes: {R: 3..5, k: R + 1..R + 3, N: k + 2..k + 6}
    generator: some_hits
  - group: first item only
    count: 1
    sizes: {k: 1, R: 2..4, N: 5..8}
    generator: some_hits
    cases:
      - input: {recommended: [4, 2, 9], relevant: [9, 2], k: 1}
      - input: {recommended: [0], relevant: [3, 0], k: 1}
  - group: the whole list
    count: 2
    weight: 2
    sizes: {N: 5..8, k: N, R: 2..4}
    generator: some_hits
  - group: all or nothing
    cases:
      - input: {recommended: [1, 2, 3, 4], relevant: [8, 9, 4], k: 2}
      - input: {recommended: [6, 2, 5, 1], relevant: [5, 6, 2], k: 3}
      - input: {recommended: [8, 0, 3], relevant: [0], k: 3}
  - group: large ids
    count: 1
    weight: 0.5
    sizes: {k: 2..4, R: 3..5, N: k + 2..k + 4}
    generator: large_ids
  - group: a long ranking
    count: 1
    weight: 2
    sizes: {N: 1000, R: 70..90, k: 50}
    generator: some_hits

also_correct:
  - also_correct/precision_recall_at_k.py

mistakes:
  - name: results-swapped
    replace: ["[precision, recall]", "[recall, precision]"]
    message: >-
      Precision and recall have changed places. hits / k is due first, and hits / len(relevant)
      second.
  - name: k-ignored
    replace: ["recommended[:k]", "recommended"]
    variants:
      - edits: [["recommended[:k]", "recommended"], ["hits / k", "hits / len(recommended)"]]
    message: Hits are counted in the whole ranking. Only its first k items should count.
  - name: cut-off-by-one
    replace: ["[:k]", "[: k {value} 1]"]
    values: ["+", "-"]
    message: The results are those of one item too many or too few. Exactly the first k must count.
  - name: ranking-lost
    replace: ["recommended[:k]", "{value}[:k]"]
    values: ["sorted(recommended)", "list(set(recommended))"]
    message: >-
      The results are those of items that are reordered before the cut. The first k in the given
      order are due.
      If your code has `sorted` or `.sort(` or `set(recommended)`: That doesn't keep the given
      order.
  - name: precision-wrong-divisor
    replace: ["hits / k", "hits / {value}"]
    values: [len(relevant), len(recommended), "min(k, len(relevant))"]
    message: >-
      Precision comes out as the hits over the wrong number. The divisor must be k, the number of
      items shown.
  - name: recall-wrong-divisor
    replace: ["hits / len(relevant)", "hits / {value}"]
    values:
      [k, len(recommended), "min(k, len(relevant))", "max(1, len(set(relevant) & set(recommended)))"]
    message: >-
      Recall comes out as the hits over the wrong number. The divisor must be the number of all
      relevant items, recommended or not.
  - name: relevant-cut-too
    replace: ["set(relevant)", "set(relevant[:k])"]
    variants:
      - replace: ["    top =", "    relevant = relevant[:k]\n    top ="]
    message: Only the first k relevant items count. That list has no order, so all of it must count.
  - name: compared-by-position
    replace: ["len(set(top) & set(relevant))", "sum(a == b for a, b in zip(top, relevant))"]
    message: >-
      An item is a hit only at the same position in both lists. It must count wherever it stands in
      relevant.
  - name: one-list-all-hits
    replace: ["set(top) & set(relevant)", "{value}"]
    values: [set(relevant), set(top)]
    message: >-
      The results are those of a hit for every item of one list. Only the items that are in both
      should be hits.
      If your code has `and set(`: `and` gives one of the two sets whole, and & gives what they
      share.

stages:
  top items: {value: top, axes: [k], about: The first k recommendations, unordered: true, optional: true}
  hits: {about: How many of the first k are relevant}
