def create_nsp_pairs(documents, pair_specs):
    pairs = []
    for spec in pair_specs:
        doc_a, sent_a = spec["doc_a"], spec["sent_a"]
        doc_b, sent_b = spec["doc_b"], spec["sent_b"]
        is_next = doc_a == doc_b and sent_b == sent_a + 1
        pairs.append(
            {
                "sentence_a": documents[doc_a][sent_a],
                "sentence_b": documents[doc_b][sent_b],
                "is_next": int(is_next),
            }
        )
    return pairs
