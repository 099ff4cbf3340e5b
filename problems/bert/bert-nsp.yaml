title: Pairs for next-sentence prediction
track: {name: bert, step: 4}
difficulty: easy

statement: |
  BERT's second pre-training task shows it two sentences and asks whether the second directly
  follows the first. Build those labelled pairs.

  Each document is a list of sentences. Each spec picks two of them by index, counting from 0:
  sentence `sent_a` of document `doc_a`, and sentence `sent_b` of document `doc_b`.

  Return one dict for each spec, in the same order. `sentence_a` and `sentence_b` are the two
  sentences, unchanged. `is_next` is 1 if `doc_a` and `doc_b` are the same index and `sent_b` is
  `sent_a + 1`. Otherwise it is 0.

requirements:
  - Every index is valid. Sentences, whole documents and specs may repeat.

hints:
  - The label depends on the four indices alone, never on the text.
  - Two things must both hold. A sentence with the next index in another document doesn't follow.
  - >-
    The first sentence is `documents[spec["doc_a"]][spec["sent_a"]]`, and `int(...)` turns your
    condition into 1 or 0.

function: create_nsp_pairs
parameters:
  documents: list[str, D, _]
  pair_specs: "list[{doc_a: int, sent_a: int, doc_b: int, sent_b: int}, N]"
dimensions: {N: 0..}
returns: "list[{sentence_a: str, sentence_b: str, is_next: int | bool}, N]"

examples:
  - input:
      documents: [[I woke., I ate., I left.], [It rained., It stopped.]]
      pair_specs:
        - {doc_a: 0, sent_a: 1, doc_b: 0, sent_b: 2}
        - {doc_a: 0, sent_a: 0, doc_b: 1, sent_b: 1}
    output:
      - {sentence_a: I ate., sentence_b: I left., is_next: 1}
      - {sentence_a: I woke., sentence_b: It stopped., is_next: 0}
    explanation: In the second pair the index goes up by one, but the documents differ.
  - input:
      documents: [[One., Two.]]
      pair_specs:
        - {doc_a: 0, sent_a: 1, doc_b: 0, sent_b: 0}
    output:
      - {sentence_a: Two., sentence_b: One., is_next: 0}
  - input: {documents: [[Rain fell.]], pair_specs: []}
    output: []

hidden:
  - group: mixed pairs
    count: 6
    weight: 8
    sizes: {D: 2..5, N: 6..10}
    generator: mixed_pairs
  - group: same document
    count: 2
    weight: 3
    sizes: {D: 1..3}
    generator: same_document
  - group: other document
    count: 2
    weight: 3
    sizes: {D: 2..4}
    generator: other_document
  - group: repeated text
    count: 1
    weight: 2
    generator: repeated_text
  - group: little to pair
    weight: 2
    cases:
      - input: {documents: [[Alone.]], pair_specs: []}
      - input:
          documents: [[" Alone. "], [Été]]
          pair_specs: [{doc_a: 0, sent_a: 0, doc_b: 0, sent_b: 0}, {doc_a: 1, sent_a: 0, doc_b: 0, sent_b: 0}]
  - group: blanks and last sentences
    count: 1
    weight: 0.5
    generator: blanks
  - group: indices in the hundreds  # above 256, equal ints need not be the same object
    count: 1
    weight: 0.5
    sizes: {D: 300}
    generator: last_indices
  - group: many pairs
    count: 1
    weight: 2
    sizes: {D: 30..40, N: 128}
    generator: mixed_pairs

also_correct:
  - also_correct/bert_nsp.py

mistakes:
  - name: document-not-compared
    replace: ["doc_a == doc_b and ", ""]
    message: >-
      Sentences from different documents are labelled 1 if sent_b is sent_a + 1. The documents must
      be the same too.
  - name: order-not-compared
    replace: [" and sent_b == sent_a + 1", ""]
    message: Any two sentences of one document are labelled 1. sent_b must also be sent_a + 1.
  - name: any-later-sentence
    replace: ["sent_b == sent_a + 1", "sent_b > sent_a"]
    message: Any later sentence is labelled 1. Only the very next one should be.
  - name: either-neighbour
    replace: ["sent_b == sent_a + 1", "abs(sent_b - sent_a) == 1"]
    message: The sentence before is labelled 1 as well. Order matters, so B must come after A.
  - name: labels-flipped
    replace: ["int(is_next)", "int(not is_next)"]
    message: The labels are the wrong way round. 1 must mean that B follows A.
  - name: documents-compared-by-text
    replace: ["doc_a == doc_b", "documents[doc_a] == documents[doc_b]"]
    message: >-
      Two documents with the same text count as one. Only their indices should decide whether they
      are the same.
  - name: first-pair-only
    replace: ["in pair_specs", "in pair_specs[:1]"]
    message: Only the first spec gets a pair. Every spec needs one.
  - name: last-pair-throughout
    replace: ["return pairs", "return pairs[-1:] * len(pairs)"]
    message: >-
      Every item of the result is the last spec's pair. Each spec needs a dict of its own.
      If your code has `append(`: If one dict is appended several times, a later change to it shows
      in all those items.
  - name: both-from-one-document
    replace: ["documents[doc_b]", "documents[doc_a]"]
    message: sentence_b is looked up in document doc_a. It must come from doc_b.
  - name: label-sticks
    replace: ["int(is_next)", "int(is_next or any(pair[\"is_next\"] for pair in pairs))"]
    message: >-
      Once a pair is labelled 1, so is every later one. Each label must depend on its own spec
      alone.

stages:
  first sentences:
    value: '[pair["sentence_a"] for pair in pairs]'
    about: Sentence sent_a of document doc_a, for each spec
    feeds: [result]
  second sentences:
    value: '[pair["sentence_b"] for pair in pairs]'
    about: Sentence sent_b of document doc_b, for each spec
    feeds: [result]
  is_next:
    value: '[pair["is_next"] for pair in pairs]'
    about: 1 where doc_b is doc_a and sent_b is sent_a + 1
