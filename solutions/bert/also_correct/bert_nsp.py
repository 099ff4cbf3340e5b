def create_nsp_pairs(documents, pair_specs):
    def pair(doc_a, sent_a, doc_b, sent_b):
        return {
            "is_next": 1 if (doc_b, sent_b - 1) == (doc_a, sent_a) else 0,
            "sentence_b": documents[doc_b][sent_b],
            "sentence_a": documents[doc_a][sent_a],
        }

    return [pair(**spec) for spec in pair_specs]
