# Wrong solutions that a model wrote from the statements alone. The bugs are model-labelled.
- problem: sigmoid
  bug: 'Line 6: The exponent lacks its minus sign, so it computes sigmoid(-x).'
  code: |
    import numpy as np


    def sigmoid(x):
        x = np.array(x, dtype=float)
        return 1 / (1 + np.exp(x))
- problem: sigmoid
  bug: 'Line 6: The Python list is negated without conversion to an array, raising TypeError.'
  code: |
    import numpy as np


    def sigmoid(x):
        # numpy applies exp to every element
        return 1.0 / (1.0 + np.exp(-x))
- problem: sigmoid
  bug: 'Line 6: The form e^x/(1+e^x) gives inf/inf = NaN for large positive inputs.'
  code: |
    import numpy as np


    def sigmoid(x):
        e = np.exp(np.asarray(x, dtype=np.float64))
        return e / (1 + e)
- problem: sigmoid
  bug: 'Line 6: Missing parentheses round the denominator make it 1 + e^(-x).'
  code: |
    import numpy as np


    def sigmoid(x):
        arr = np.array(x)
        result = 1 / 1 + np.exp(-arr)
        return result

    print(sigmoid([0, 2, -2]))
- problem: sigmoid
  bug: 'Line 6: The output buffer inherits an integer dtype from all-int input, truncating the results.'
  code: |
    import numpy as np


    def sigmoid(x):
        x = np.asarray(x)
        out = np.zeros_like(x)
        pos = x >= 0
        out[pos] = 1 / (1 + np.exp(-x[pos]))
        ex = np.exp(x[~pos])
        out[~pos] = ex / (1 + ex)
        return out
- problem: sigmoid
  bug: 'Line 5: math.exp raises OverflowError for large negative inputs.'
  code: |
    import math
    import numpy as np

    def squash(v):
        return 1 / (1 + math.exp(-v))

    def sigmoid(x):
        a = np.array(x, dtype=float)
        return np.array([squash(v) for v in a.ravel()]).reshape(a.shape)
- problem: sigmoid
  bug: 'Line 8: The input is flattened and never reshaped, so nested input comes back 1-D.'
  code: |
    import numpy as np


    def sigmoid(x):
        values = []
        for z in np.array(x, dtype=float).flatten():
            values.append(1 / (1 + np.exp(-z)))
        return np.array(values)
- problem: leaky-relu
  bug: 'Line 6: max(x, alpha*x) picks the wrong branch when alpha is above 1.'
  code: |
    import numpy as np


    def leaky_relu(x, alpha=0.01):
        x = np.asarray(x, dtype=float)
        return np.maximum(alpha * x, x)
- problem: leaky-relu
  bug: 'Line 5: All-int input stays an integer array, so the scaled negatives are truncated.'
  code: |
    import numpy as np


    def leaky_relu(x, alpha=0.01):
        out = np.array(x)
        neg = out < 0
        out[neg] = out[neg] * alpha
        return out
- problem: leaky-relu
  bug: 'Line 6: The slope is hard-coded as 0.01 and alpha is ignored.'
  code: |
    import numpy as np


    def leaky_relu(x, alpha=0.01):
        z = np.array(x, dtype=np.float64)
        return np.where(z >= 0, z, 0.01 * z)
- problem: leaky-relu
  bug: 'Line 7: The loop handles only flat lists; comparing a sublist with 0 raises TypeError.'
  code: |
    import numpy as np


    def leaky_relu(x, alpha=0.01):
        res = []
        for item in x:
            if item >= 0:
                res.append(item)
            else:
                res.append(alpha * item)
        return np.array(res, dtype=float)
- problem: leaky-relu
  bug: 'Line 6: Negative entries become alpha itself instead of alpha times x.'
  code: |
    import numpy as np


    def leaky_relu(x, alpha=0.01):
        x = np.array(x, dtype=float)
        x[x < 0] = alpha
        return x
- problem: leaky-relu
  bug: 'Line 7: The negative part is subtracted, so negative inputs come out positive.'
  code: |
    import numpy as np


    def leaky_relu(x, alpha=0.01):
        x = np.array(x, dtype=float)
        # relu plus the leak
        return np.maximum(0, x) - alpha * np.minimum(0, x)
- problem: leaky-relu
  bug: 'Line 3: It returns nested Python lists rather than an array.'
  code: |
    def leaky_relu(x, alpha=0.01):
        if isinstance(x, list):
            return [leaky_relu(v, alpha) for v in x]
        return float(x) if x >= 0 else alpha * x
- problem: softmax
  bug: 'Line 6: The global maximum is subtracted instead of each row''s, so rows far below it give 0/0
    = NaN.'
  code: |
    import numpy as np


    def softmax(x):
        x = np.array(x, dtype=float)
        e = np.exp(x - np.max(x))  # for stability
        return e / e.sum(axis=-1, keepdims=True)
- problem: softmax
  bug: 'Line 5: No maximum is subtracted, so large scores overflow to NaN.'
  code: |
    import numpy as np


    def softmax(x):
        exps = np.exp(np.array(x))
        if exps.ndim == 1:
            return exps / exps.sum()
        return exps / exps.sum(axis=1)[:, None]
- problem: softmax
  bug: 'Line 8: The row sums lack keepdims, so they broadcast along columns (a crash unless square).'
  code: |
    import numpy as np


    def softmax(x):
        scores = np.asarray(x, dtype=np.float64)
        scores = scores - scores.max(axis=-1, keepdims=True)
        num = np.exp(scores)
        return num / num.sum(axis=-1)
- problem: softmax
  bug: 'Line 6: axis=1 does not exist for a vector, so 1-D input raises AxisError.'
  code: |
    import numpy as np


    def softmax(x):
        x = np.array(x, dtype=float)
        m = np.max(x, axis=1, keepdims=True)
        e = np.exp(x - m)
        return e / np.sum(e, axis=1, keepdims=True)
- problem: softmax
  bug: 'Lines 7 and 8: It normalises along axis 0, so a matrix gets the softmax of its columns.'
  code: |
    import numpy as np


    def softmax(x):
        """Compute softmax values for each set of scores in x."""
        x = np.array(x)
        e_x = np.exp(x - x.max(axis=0))
        return e_x / e_x.sum(axis=0)
- problem: softmax
  bug: 'Line 10: A vector is promoted to 2-D and returned with shape (1, C).'
  code: |
    import numpy as np


    def softmax(x):
        rows = np.atleast_2d(np.array(x, dtype=float))
        out = []
        for r in rows:
            e = np.exp(r - r.max())
            out.append(e / e.sum())
        return np.array(out)
- problem: softmax
  bug: 'Lines 6 and 8: Two bugs: it subtracts the global maximum, and divides by the sum of the whole
    matrix instead of each row''s.'
  code: |
    import numpy as np


    def softmax(x):
        x = np.array(x, dtype=float)
        shifted = x - x.max()
        top = np.exp(shifted)
        bottom = np.sum(top)
        return top / bottom

    if __name__ == "__main__":
        print(softmax([1, 2, 3]))
- problem: bert-wordpiece
  bug: 'Line 16: The text is never lower-cased.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        def split_word(word):
            if len(word) > max_word_length:
                return [unk_token]
            pieces, start = [], 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    sub = ('##' if start else '') + word[start:end]
                    if sub in vocab:
                        pieces.append(sub)
                        start = end
                        break
                else:
                    return [unk_token]
            return pieces
        return [p for w in text.split() for p in split_word(w)]
- problem: bert-wordpiece
  bug: 'Line 16: Pieces already matched stay in the output when the rest of the word fails, instead of
    the whole word becoming unk.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) > max_word_length:
                tokens.append(unk_token)
                continue
            i = 0
            while i < len(word):
                j = len(word)
                while j > i:
                    piece = word[i:j] if i == 0 else "##" + word[i:j]
                    if piece in vocab:
                        break
                    j -= 1
                if j == i:
                    tokens.append(unk_token)
                    break
                tokens.append(piece)
                i = j
        return tokens
- problem: bert-wordpiece
  bug: 'Line 3: Membership is tested by the truth of vocab.get, so the piece with id 0 is never matched.'
  code: |
    def longest(rest, prefix, vocab):
        for n in range(len(rest), 0, -1):
            if vocab.get(prefix + rest[:n]):
                return n
        return 0

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        out = []
        for w in text.lower().split():
            cur = []
            if len(w) <= max_word_length:
                while w:
                    prefix = '##' if cur else ''
                    n = longest(w, prefix, vocab)
                    if n == 0:
                        break
                    cur.append(prefix + w[:n])
                    w = w[n:]
            out += [unk_token] if w else cur
        return out
- problem: bert-wordpiece
  bug: 'Line 4: It uses >= for the length limit, so a word of exactly max_word_length becomes unk.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        result = []
        for word in text.lower().split():
            if len(word) >= max_word_length:
                result.append(unk_token)
                continue
            parts = []
            while word:
                mark = "##" if parts else ""
                hits = [k for k in range(1, len(word) + 1) if mark + word[:k] in vocab]
                if not hits:
                    parts = [unk_token]
                    break
                parts.append(mark + word[:max(hits)])
                word = word[max(hits):]
            result.extend(parts)
        return result
- problem: bert-wordpiece
  bug: 'Line 5: Prefixes are tried from short to long, so the shortest match wins instead of the longest.'
  code: |
    def encode(word, vocab, unk):
        found = []
        pos = 0
        while pos < len(word):
            for stop in range(pos + 1, len(word) + 1):
                cand = word[pos:stop]
                if pos > 0:
                    cand = '##' + cand
                if cand in vocab:
                    found.append(cand)
                    pos = stop
                    break
            else:
                return [unk]
        return found

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        out = []
        for word in text.lower().split():
            out += [unk_token] if len(word) > max_word_length else encode(word, vocab, unk_token)
        return out
- problem: bert-wordpiece
  bug: 'Lines 3 and 16: Two bugs: it splits on single spaces only, so tabs and line breaks stay inside
    words, and an unmatched word gives a hard-coded ''[UNK]''.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        output = []
        for word in text.lower().strip().split(" "):
            if len(word) > max_word_length:
                output.append(unk_token)
                continue
            start, end, subs = 0, len(word), []
            while start < end:
                s = word[start:end] if start == 0 else "##" + word[start:end]
                if s in vocab:
                    subs.append(s)
                    start, end = end, len(word)
                else:
                    end -= 1
            if start < len(word):
                subs = ["[UNK]"]
            output.extend(subs)
        return output
- problem: bert-wordpiece
  bug: 'Line 18: The position advances by the piece''s length including its ##, skipping two characters
    after each continuation piece.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        all_pieces = []
        for w in text.lower().split():
            if len(w) > max_word_length:
                all_pieces.append(unk_token)
                continue
            k, mine = 0, []
            while k < len(w):
                best = None
                for e in range(k + 1, len(w) + 1):
                    p = w[k:e] if k == 0 else '##' + w[k:e]
                    if p in vocab:
                        best = p
                if best is None:
                    mine = [unk_token]
                    break
                mine.append(best)
                k += len(best)
            all_pieces += mine
        return all_pieces
- problem: bert-wordpiece
  bug: 'Line 17: Each word''s pieces are appended as a sublist, so the result is nested rather than flat.'
  code: |
    def pieces_of(word, vocab, prefix=""):
        if not word:
            return []
        for n in range(len(word), 0, -1):
            if prefix + word[:n] in vocab:
                tail = pieces_of(word[n:], vocab, "##")
                return None if tail is None else [prefix + word[:n]] + tail
        return None

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            p = pieces_of(word, vocab) if len(word) <= max_word_length else None
            if p is None:
                tokens.append(unk_token)
            else:
                tokens.append(p)
        return tokens
- problem: bert-segment-embedding
  bug: 'Line 2: The whole position table is added without slicing to S rows, which fails when P > S.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        return token_embeddings[token_ids] + position_embeddings + segment_embeddings[segment_ids]
- problem: bert-segment-embedding
  bug: 'Line 2: The sequence length is taken from the batch axis, so B position rows are used instead
    of S.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        seq_len = len(token_ids)
        tok = token_embeddings[token_ids]
        pos = position_embeddings[:seq_len]
        seg = segment_embeddings[segment_ids]
        return tok + pos + seg
- problem: bert-segment-embedding
  bug: 'Line 10: The position table is indexed by the batch index instead of the position.'
  code: |
    import numpy as np


    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        out = np.zeros((B, S, token_embeddings.shape[1]))
        for i in range(B):
            for j in range(S):
                out[i, j] += token_embeddings[token_ids[i, j]]
                out[i, j] += position_embeddings[i]
                out[i, j] += segment_embeddings[segment_ids[i, j]]
        return out
- problem: bert-segment-embedding
  bug: 'Line 7: The position table is indexed by token ids rather than positions.'
  code: |
    import numpy as np


    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        # look up each table, then add
        a = np.take(token_embeddings, token_ids, axis=0)
        b = np.take(position_embeddings, token_ids, axis=0)
        c = np.take(segment_embeddings, segment_ids, axis=0)
        return a + b + c
- problem: bert-segment-embedding
  bug: 'Line 7: The output buffer takes the ids'' integer dtype, truncating the sums.'
  code: |
    import numpy as np


    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        n, length = token_ids.shape
        hidden = token_embeddings.shape[-1]
        result = np.full((n, length, hidden), 0)
        for b in range(n):
            result[b] = token_embeddings[token_ids[b]] + position_embeddings[:length] + segment_embeddings[segment_ids[b]]
        return result
- problem: bert-segment-embedding
  bug: 'Line 8: The raw segment ids are added instead of their rows of the segment table.'
  code: |
    import numpy as np


    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        positions = np.arange(token_ids.shape[1])
        x = token_embeddings[token_ids]
        x = x + position_embeddings[positions][None, :, :]
        x = x + segment_ids[:, :, None]
        return x
- problem: bert-masked-lm
  bug: 'Line 6: token_ids is not copied, so the caller''s array is modified.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        labels = np.where(mask_positions, token_ids, -100)
        masked = token_ids
        masked[mask_positions & (replace_probs < 0.8)] = mask_token_id
        swap = mask_positions & (replace_probs >= 0.8) & (replace_probs < 0.9)
        masked[swap] = random_tokens[swap]
        return {"masked_ids": masked, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 6: The random swap is not restricted to the chosen positions.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        use_mask = mask_positions & (replace_probs < 0.8)
        use_rand = (replace_probs >= 0.8) & (replace_probs < 0.9)
        ids = np.where(use_mask, mask_token_id, token_ids)
        ids = np.where(use_rand, random_tokens, ids)
        return dict(masked_ids=ids, labels=np.where(mask_positions, token_ids, -100))
- problem: bert-masked-lm
  bug: 'Lines 10 and 12: Both thresholds use <= instead of <, so p of exactly 0.8 or 0.9 takes the wrong
    branch.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        out = token_ids.copy()
        labels = np.full_like(token_ids, -100)
        for b, s in zip(*np.nonzero(mask_positions)):
            labels[b, s] = token_ids[b, s]
            p = replace_probs[b, s]
            if p <= 0.8:
                out[b, s] = mask_token_id
            elif p <= 0.9:
                out[b, s] = random_tokens[b, s]
        return {'masked_ids': out, 'labels': labels}
- problem: bert-masked-lm
  bug: 'Line 10: Labels are read from the masked ids rather than the original tokens.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        r = mask_positions & (replace_probs < 0.9)
        ids[r] = random_tokens[r]
        ids[mask_positions & (replace_probs < 0.8)] = mask_token_id
        # -100 is skipped by the loss
        labels = np.where(mask_positions, ids, -100)
        return {"masked_ids": ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 7: A chained comparison on an array raises the ambiguous truth value error.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        masked_ids = np.copy(token_ids)
        masked_ids[mask_positions & (replace_probs < 0.8)] = mask_token_id
        middle = mask_positions & (0.8 <= replace_probs < 0.9)
        masked_ids[middle] = random_tokens[middle]
        labels = np.where(mask_positions, token_ids, -100)
        return {"masked_ids": masked_ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 17: Chosen positions that stay unchanged (p >= 0.9) get no label.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        B, S = token_ids.shape
        new = token_ids.copy()
        lab = np.full((B, S), -100)
        for i in range(B):
            for j in range(S):
                if not mask_positions[i][j]:
                    continue
                if replace_probs[i][j] < 0.8:
                    new[i][j] = mask_token_id
                elif replace_probs[i][j] < 0.9:
                    new[i][j] = random_tokens[i][j]
                else:
                    continue
                lab[i][j] = token_ids[i][j]
        return {"masked_ids": new, "labels": lab}
- problem: bert-masked-lm
  bug: 'Lines 5 and 7: Two bugs: labels is a float array, and the mask id is hard-coded as 103.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        labels = np.ones(token_ids.shape) * -100
        labels[mask_positions] = token_ids[mask_positions]
        choice = np.select([replace_probs < 0.8, replace_probs < 0.9], [103, random_tokens], token_ids)
        return {"masked_ids": np.where(mask_positions, choice, token_ids), "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 9: It returns a tuple instead of a dict.'
  code: |
    import numpy as np


    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        p = replace_probs
        changed = np.where(p < 0.8, mask_token_id, np.where(p < 0.9, random_tokens, token_ids))
        masked_ids = np.where(mask_positions, changed, token_ids)
        labels = np.where(mask_positions, token_ids, -100)
        return masked_ids, labels
- problem: bert-nsp
  bug: 'Line 7: is_next ignores whether the two documents are the same.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        for s in pair_specs:
            pairs.append({
                'sentence_a': documents[s['doc_a']][s['sent_a']],
                'sentence_b': documents[s['doc_b']][s['sent_b']],
                'is_next': int(s['sent_b'] == s['sent_a'] + 1),
            })
        return pairs
- problem: bert-nsp
  bug: 'Line 3: is_next is a bool rather than an int.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        def make(doc_a, sent_a, doc_b, sent_b):
            follows = doc_a == doc_b and sent_b == sent_a + 1
            return {"sentence_a": documents[doc_a][sent_a], "sentence_b": documents[doc_b][sent_b], "is_next": follows}
        return [make(**spec) for spec in pair_specs]
- problem: bert-nsp
  bug: 'Line 7: Documents are compared by content rather than index, so duplicates count as the same document.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        out = []
        for spec in pair_specs:
            first = documents[spec["doc_a"]]
            second = documents[spec["doc_b"]]
            i, j = spec["sent_a"], spec["sent_b"]
            label = 1 if first == second and j == i + 1 else 0
            out.append({"sentence_a": first[i], "sentence_b": second[j], "is_next": label})
        return out
- problem: bert-nsp
  bug: 'Line 5: The absolute difference also labels the preceding sentence as next.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        res = []
        for p in pair_specs:
            same_doc = p['doc_a'] == p['doc_b']
            adjacent = abs(p['sent_b'] - p['sent_a']) == 1
            res.append(dict(sentence_a=documents[p['doc_a']][p['sent_a']],
                            sentence_b=documents[p['doc_b']][p['sent_b']],
                            is_next=int(same_doc and adjacent)))
        return res
- problem: bert-nsp
  bug: 'Line 7: Sentence b is read from document doc_a.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        examples = []
        for spec in pair_specs:
            da, db = spec['doc_a'], spec['doc_b']
            sa, sb = spec['sent_a'], spec['sent_b']
            a = documents[da][sa]
            b = documents[da][sb]
            examples.append({'sentence_a': a, 'sentence_b': b, 'is_next': int(da == db and sb - sa == 1)})
        return examples
- problem: bert-nsp
  bug: 'Line 3: is_next is set to 0 only before the loop, so it stays 1 after the first true pair.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        result = []
        is_next = 0
        for sp in pair_specs:
            if sp["doc_a"] == sp["doc_b"]:
                if sp["sent_a"] + 1 == sp["sent_b"]:
                    is_next = 1
            result.append({"sentence_a": documents[sp["doc_a"]][sp["sent_a"]],
                           "sentence_b": documents[sp["doc_b"]][sp["sent_b"]],
                           "is_next": is_next})
        return result
- problem: bert-pooler
  bug: 'Line 6: The weight matrix is transposed.'
  code: |
    import numpy as np


    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, 0]
        return np.tanh(cls @ W_pool.T + b_pool)
- problem: bert-pooler
  bug: 'Line 6: The bias is added outside the tanh.'
  code: |
    import numpy as np


    def bert_pooler(hidden_states, W_pool, b_pool):
        first = hidden_states[:, 0, :]  # [CLS]
        return np.tanh(np.dot(first, W_pool)) + b_pool
- problem: bert-pooler
  bug: 'Line 6: It multiplies elementwise instead of taking a matrix product.'
  code: |
    import numpy as np


    def bert_pooler(hidden_states, W_pool, b_pool):
        X = hidden_states[:, 0, :]
        z = X * W_pool + b_pool
        return np.tanh(z)
- problem: bert-pooler
  bug: 'Line 5: The hand-written tanh overflows to NaN for large values.'
  code: |
    import numpy as np


    def tanh(z):
        return (np.exp(z) - np.exp(-z)) / (np.exp(z) + np.exp(-z))

    def bert_pooler(hidden_states, W_pool, b_pool):
        return tanh(hidden_states[:, 0, :] @ W_pool + b_pool)
- problem: bert-pooler
  bug: 'Line 5: It takes the first sequence of the batch instead of position 0 of each sequence.'
  code: |
    import numpy as np


    def bert_pooler(hidden_states, W_pool, b_pool):
        cls_vec = hidden_states[:][0]
        pooled = np.tanh(cls_vec.dot(W_pool) + b_pool)
        return pooled
- problem: bert-pooler
  bug: 'Lines 7 and 8: Two bugs: W multiplies from the left (equivalent to its transpose), and the tanh
    is missing.'
  code: |
    import numpy as np


    def bert_pooler(hidden_states, W_pool, b_pool):
        rows = []
        for seq in hidden_states:
            h = W_pool @ seq[0] + b_pool
            rows.append(h)
        return np.array(rows)
- problem: bert-pooler
  bug: 'Line 7: squeeze() also removes the batch or hidden axis when B or H is 1.'
  code: |
    import numpy as np


    def bert_pooler(hidden_states, W_pool, b_pool):
        out = np.tanh(hidden_states[:, :1, :] @ W_pool + b_pool)
        # print(out.shape)
        return out.squeeze()
- problem: bert-fine-tuning
  bug: 'Line 10: dZ is not divided by the batch size, so both updates are B times too large.'
  code: |
    import numpy as np


    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        h = hidden_states[:, 0, :]
        z = h @ classifier_W + classifier_b
        e = np.exp(z - z.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(len(labels)), labels]).mean()
        dz = p - np.eye(p.shape[1])[labels]
        return {"new_classifier_W": classifier_W - learning_rate * h.T @ dz,
                "new_classifier_b": classifier_b - learning_rate * dz.sum(axis=0),
                "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 16: The bias gradient averages a dZ already divided by B, so it is B times too small.'
  code: |
    import numpy as np


    def softmax(z):
        e = np.exp(z - np.max(z, axis=-1, keepdims=True))
        return e / np.sum(e, axis=-1, keepdims=True)

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0]
        B = cls.shape[0]
        P = softmax(cls @ classifier_W + classifier_b)
        Y = np.zeros_like(P)
        Y[np.arange(B), labels] = 1
        dZ = (P - Y) / B
        dW = cls.T @ dZ
        db = dZ.mean(axis=0)
        loss = float(-np.mean(np.log(P[np.arange(B), labels])))
        return dict(new_classifier_W=classifier_W - learning_rate * dW, new_classifier_b=classifier_b - learning_rate * db, loss=loss)
- problem: bert-fine-tuning
  bug: 'Line 11: grad aliases probs, so the loss is computed from the gradient values and is NaN.'
  code: |
    import numpy as np


    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        x = hidden_states[:, 0, :]
        n = len(x)
        logits = x.dot(classifier_W) + classifier_b
        probs = np.exp(logits - logits.max(1, keepdims=True))
        probs /= probs.sum(1, keepdims=True)
        # backward
        grad = probs
        grad[range(n), labels] -= 1
        grad /= n
        W = classifier_W - learning_rate * x.T.dot(grad)
        b = classifier_b - learning_rate * grad.sum(0)
        loss = -np.log(probs[range(n), labels]).mean()
        return {'new_classifier_W': W, 'new_classifier_b': b, 'loss': float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 9: The number of classes is inferred from the labels, so the one-hot is too narrow when the
    last class is absent.'
  code: |
    import numpy as np


    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        H = hidden_states[:, 0, :]
        Z = H @ classifier_W + classifier_b
        Z = Z - Z.max(axis=1)[:, None]
        logP = Z - np.log(np.exp(Z).sum(axis=1))[:, None]
        onehot = np.eye(labels.max() + 1)[labels]
        loss = -logP[np.arange(len(H)), labels].mean()
        dZ = (np.exp(logP) - onehot) / len(H)
        return {"new_classifier_W": classifier_W - learning_rate * (H.T @ dZ),
                "new_classifier_b": classifier_b - learning_rate * dZ.sum(0), "loss": loss.item()}
- problem: bert-fine-tuning
  bug: 'Lines 8 and 10: Two bugs: the softmax subtracts the global maximum rather than each row''s, and
    an epsilon inside the log caps large losses.'
  code: |
    import numpy as np


    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0, :]
        m = feats.shape[0]
        scores = feats @ classifier_W + classifier_b
        ex = np.exp(scores - np.max(scores))
        probs = ex / ex.sum(axis=1, keepdims=True)
        loss = -np.sum(np.log(probs[np.arange(m), labels] + 1e-12)) / m
        d = probs.copy()
        d[np.arange(m), labels] -= 1
        d /= m
        return {"new_classifier_W": classifier_W - learning_rate * feats.T @ d,
                "new_classifier_b": classifier_b - learning_rate * d.sum(axis=0), "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 19: The loss is summed over the batch and never divided by B.'
  code: |
    import numpy as np


    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        B = len(labels)
        gW = np.zeros_like(classifier_W)
        gb = np.zeros_like(classifier_b)
        total = 0.0
        for seq, y in zip(hidden_states, labels):
            z = seq[0] @ classifier_W + classifier_b
            p = np.exp(z - z.max())
            p = p / p.sum()
            total -= np.log(p[y])
            p[y] -= 1
            gW += np.outer(seq[0], p) / B
            gb += p / B
        return {"new_classifier_W": classifier_W - learning_rate * gW,
                "new_classifier_b": classifier_b - learning_rate * gb,
                "loss": float(total)}
- problem: bert-fine-tuning
  bug: 'Line 14: The bias gradient is summed over all axes, giving about 0, so the bias never moves.'
  code: |
    import numpy as np


    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        X = hidden_states[:, 0, :]
        idx = np.arange(X.shape[0])
        Z = np.matmul(X, classifier_W) + classifier_b
        E = np.exp(Z - Z.max(axis=1, keepdims=True))
        P = E / E.sum(axis=1, keepdims=True)
        L = float(np.mean(-np.log(P[idx, labels])))
        P[idx, labels] -= 1.0
        dZ = P / X.shape[0]
        new_W = classifier_W - learning_rate * np.matmul(X.T, dZ)
        new_b = classifier_b - learning_rate * np.sum(dZ)
        return {"new_classifier_W": new_W, "new_classifier_b": new_b, "loss": L}
- problem: bert-fine-tuning
  bug: 'Line 12: The loss indexes P[:, labels], averaging a B by B block instead of each row''s true class.'
  code: |
    import numpy as np


    def forward(x, W, b):
        z = x @ W + b
        z -= z.max(axis=1, keepdims=True)
        return np.exp(z) / np.exp(z).sum(axis=1, keepdims=True)

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        x = hidden_states[:, 0, :]
        P = forward(x, classifier_W, classifier_b)
        loss = -np.log(P[:, labels]).mean()
        delta = (P - np.eye(len(classifier_b))[labels]) / len(x)
        return {'new_classifier_W': classifier_W - learning_rate * x.T @ delta,
                'new_classifier_b': classifier_b - learning_rate * delta.sum(axis=0),
                'loss': float(loss)}
- problem: matrix-transpose
  bug: 'Line 6: The result is allocated with shape (N, M), so non-square input raises IndexError.'
  code: |
    import numpy as np


    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        out = np.zeros((n, m))
        for i in range(n):
            for j in range(m):
                out[j, i] = A[i][j]
        return out
- problem: matrix-transpose
  bug: 'Line 7: reshape changes the shape but keeps the elements in their order.'
  code: |
    import numpy as np


    def matrix_transpose(A):
        A = np.array(A, dtype=float)
        rows, cols = A.shape
        return A.reshape(cols, rows)
- problem: matrix-transpose
  bug: 'Line 2: It returns a list of lists instead of an array.'
  code: |
    def matrix_transpose(A):
        return [list(col) for col in zip(*A)]
- problem: matrix-transpose
  bug: 'Line 7: List multiplication makes every result row the same list, so all hold the last column.'
  code: |
    import numpy as np


    def matrix_transpose(A):
        N = len(A)
        M = len(A[0])
        T = [[0.0] * N] * M
        for r in range(N):
            for c in range(M):
                T[c][r] = A[r][c]
        return np.array(T)
- problem: matrix-transpose
  bug: 'Line 9: The Python list is indexed with a tuple, raising TypeError.'
  code: |
    import numpy as np


    def matrix_transpose(A):
        n, m = np.shape(A)
        At = np.empty((m, n))
        for j in range(m):
            for i in range(n):
                At[j, i] = A[i, j]
        return At
- problem: matrix-transpose
  bug: 'Line 6: The comprehension''s loops are in the wrong order, so it copies A unchanged.'
  code: |
    import numpy as np


    def matrix_transpose(A):
        # columns become rows
        return np.array([[A[i][j] for j in range(len(A[0]))] for i in range(len(A))])

    print(matrix_transpose([[1.0, 2.0], [3.0, 4.0]]))
- problem: matrix-transpose
  bug: 'Line 5: The result has an integer dtype, truncating fractions.'
  code: |
    import numpy as np


    def matrix_transpose(A):
        result = np.array([[0] * len(A) for _ in A[0]])
        for i, row in enumerate(A):
            result[:, i] = row
        return result
- problem: cosine-similarity
  bug: 'Line 6: There is no zero-vector check, so it returns NaN.'
  code: |
    import numpy as np


    def cosine_similarity(a, b):
        a, b = np.array(a), np.array(b)
        return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)))
- problem: cosine-similarity
  bug: 'Line 7: The zero check uses and, so one zero vector raises ZeroDivisionError.'
  code: |
    import math

    def cosine_similarity(a, b):
        dot = sum(x * y for x, y in zip(a, b))
        na = math.sqrt(sum(x * x for x in a))
        nb = math.sqrt(sum(y * y for y in b))
        if na == 0 and nb == 0:
            return 0.0
        return dot / (na * nb)
- problem: cosine-similarity
  bug: 'Line 9: Missing parentheses multiply by the norm of b instead of dividing by it.'
  code: |
    import numpy as np


    def cosine_similarity(a, b):
        norm_a = np.linalg.norm(a)
        norm_b = np.linalg.norm(b)
        if norm_a == 0 or norm_b == 0:
            return 0.0
        return float(np.dot(a, b) / norm_a * norm_b)
- problem: cosine-similarity
  bug: 'Line 5: The length has no square root, so it divides by squared norms.'
  code: |
    import numpy as np


    def length(v):
        return np.sum(np.square(v))

    def cosine_similarity(a, b):
        if not any(a) or not any(b):
            return 0.0
        return float(np.dot(a, b) / (length(a) * length(b)))
- problem: cosine-similarity
  bug: 'Line 7: An epsilon in the denominator distorts the answer for tiny vectors.'
  code: |
    import numpy as np


    def cosine_similarity(a, b):
        u = np.asarray(a, dtype=float)
        v = np.asarray(b, dtype=float)
        denom = np.sqrt(u @ u) * np.sqrt(v @ v) + 1e-8
        return float(u @ v / denom)
- problem: cosine-similarity
  bug: 'Line 6: isclose on the product of norms treats two tiny nonzero vectors as zero.'
  code: |
    import numpy as np


    def cosine_similarity(a, b):
        d = np.linalg.norm(a) * np.linalg.norm(b)
        if np.isclose(d, 0):
            return 0.0
        return float(np.inner(a, b) / d)
- problem: cosine-similarity
  bug: 'Line 6: Any vector whose entries sum to 0 is treated as the zero vector.'
  code: |
    import numpy as np


    def cosine_similarity(a, b):
        # no direction
        if sum(a) == 0 or sum(b) == 0:
            return 0.0
        a = np.array(a) / np.linalg.norm(a)
        b = np.array(b) / np.linalg.norm(b)
        return float((a * b).sum())
- problem: pca-projection
  bug: 'Line 8: eigh sorts ascending, so the first k columns are the smallest components.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        vals, vecs = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
        W = vecs[:, :k]
        return (Z @ W).tolist()
- problem: pca-projection
  bug: 'Line 8: The uncentred X is projected instead of Z.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        data = np.asarray(X, dtype=float)
        centred = data - np.mean(data, axis=0)
        _, _, Vt = np.linalg.svd(centred, full_matrices=False)
        return data.dot(Vt[:k].T).tolist()
- problem: pca-projection
  bug: 'Line 9: Rows of the eigenvector matrix are taken as the eigenvectors instead of columns.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        X = np.array(X, float)
        Z = X - X.mean(0)
        C = Z.T @ Z / (X.shape[0] - 1)
        w, v = np.linalg.eigh(C)
        pairs = sorted(zip(w, v), key=lambda t: -t[0])
        W = np.column_stack([vec for _, vec in pairs[:k]])
        return (Z @ W).tolist()
- problem: pca-projection
  bug: 'Line 8: The top k components are kept in ascending order rather than largest first.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        Z = np.array(X) - np.mean(X, axis=0)
        cov = Z.T.dot(Z) / (len(Z) - 1)
        eigenvalues, eigenvectors = np.linalg.eigh(cov)
        top = np.argsort(eigenvalues)[-k:]
        return Z.dot(eigenvectors[:, top]).tolist()
- problem: pca-projection
  bug: 'Line 9: np.cov without rowvar=False gives the N by N covariance of the samples.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        # 1. centre
        Z = X - X.mean(axis=0)
        # 2. eigenvectors
        lam, V = np.linalg.eigh(np.cov(Z))
        # 3. project
        order = np.argsort(lam)[::-1]
        return (Z @ V[:, order[:k]]).tolist()
- problem: pca-projection
  bug: 'Line 8: np.linalg.eig can return complex vectors on a rank-deficient covariance, and they are
    passed on as complex numbers.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        A = np.array(X, dtype=float)
        A -= A.mean(axis=0)
        S = A.T @ A / (A.shape[0] - 1)
        evals, evecs = np.linalg.eig(S)
        idx = evals.argsort()[::-1][:k]
        return (A @ evecs[:, idx]).tolist()
- problem: pca-projection
  bug: 'Lines 6 and 10: Two bugs: it subtracts the overall mean instead of column means, and returns an
    array instead of a nested list.'
  code: |
    import numpy as np


    def pca_projection(X, k):
        X = np.array(X)
        Z = X - X.mean()
        cov = (Z.T @ Z) / (len(X) - 1)
        _, vectors = np.linalg.eigh(cov)
        W = vectors[:, ::-1][:, :k]
        return Z @ W
- problem: pca-projection
  bug: 'Line 5: np.cov returns a 0-d array for a single feature, so eigh raises when D is 1.'
  code: |
    import numpy as np


    def top_components(Z, k):
        values, vectors = np.linalg.eigh(np.cov(Z, rowvar=False))
        return vectors[:, np.argsort(-values)[:k]]

    def pca_projection(X, k):
        Z = np.array(X, dtype=float)
        Z = Z - Z.mean(axis=0)
        return (Z @ top_components(Z, k)).tolist()
- problem: expected-value
  bug: 'Line 5: The sum is compared with 1 exactly, rejecting valid probabilities with rounding error.'
  code: |
    import numpy as np


    def expected_value_discrete(x, p):
        if len(x) != len(p) or sum(p) != 1:
            raise ValueError("invalid distribution")
        return float(np.dot(x, p))
- problem: expected-value
  bug: 'Line 8: The sum check lacks abs, so sums below 1 are accepted.'
  code: |
    import numpy as np


    def expected_value_discrete(x, p):
        x, p = np.array(x), np.array(p)
        if x.shape != p.shape:
            raise ValueError("lengths differ")
        if p.sum() - 1 > 1e-6:
            raise ValueError("p must sum to 1")
        return float((x * p).sum())
- problem: expected-value
  bug: 'Line 5: There is no length check, and zip silently truncates.'
  code: |
    def expected_value_discrete(x, p):
        if abs(sum(p) - 1) > 1e-6:
            raise ValueError("probabilities do not add up")
        total = 0.0
        for value, prob in zip(x, p):
            total += value * prob
        return total
- problem: expected-value
  bug: 'Line 9: It averages the products instead of summing them.'
  code: |
    import numpy as np


    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError
        if not np.isclose(np.sum(p), 1.0, atol=1e-6):
            raise ValueError
        return float(np.mean(np.multiply(x, p)))
- problem: expected-value
  bug: 'Lines 3 and 5: The ValueError is returned rather than raised.'
  code: |
    def expected_value_discrete(x, p):
        if len(x) != len(p):
            return ValueError("x and p need the same length")
        elif abs(1 - sum(p)) > 1e-6:
            return ValueError("p needs to sum to 1")
        return float(sum(x[i] * p[i] for i in range(len(x))))
- problem: expected-value
  bug: 'Line 8: Two Python lists are multiplied, raising TypeError.'
  code: |
    import numpy as np


    def expected_value_discrete(x, p):
        ok = len(x) == len(p) and abs(np.sum(p) - 1) <= 1e-6
        if not ok:
            raise ValueError("bad input")
        return float(np.sum(x * p))
- problem: expected-value
  bug: 'Lines 4 and 7: Two bugs: the sum is rounded to two decimals, so small violations pass, and the
    result is rounded to two decimals.'
  code: |
    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("size mismatch")
        if round(sum(p), 2) != 1.0:
            raise ValueError("not a distribution")
        ev = sum(a * b for a, b in zip(x, p))
        return round(float(ev), 2)

    print(expected_value_discrete([1, 2, 10], [0.7, 0.2, 0.1]))
- problem: entropy
  bug: 'Line 9: It uses the natural logarithm instead of base 2.'
  code: |
    import numpy as np


    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        _, counts = np.unique(y, return_counts=True)
        p = counts / len(y)
        return float(-np.sum(p * np.log(p)))
- problem: entropy
  bug: 'Line 7: bincount gives zero shares for absent labels, and 0*log2(0) is NaN.'
  code: |
    import numpy as np


    def entropy_node(y):
        if not y:
            return 0.0
        probs = np.bincount(y) / len(y)
        return float(-(probs * np.log2(probs)).sum())
- problem: entropy
  bug: 'Line 8: The leading minus is missing, so the entropy is negative.'
  code: |
    import math
    from collections import Counter

    def entropy_node(y):
        h = 0.0
        for c in Counter(y).values():
            share = c / len(y)
            h += share * math.log2(share)
        return h
- problem: entropy
  bug: 'Line 6: It sums over every sample rather than every distinct class.'
  code: |
    import numpy as np


    def entropy_node(y):
        H = 0.0
        for label in y:
            p = y.count(label) / len(y)
            H -= p * np.log2(p)
        return float(H)
- problem: entropy
  bug: 'Line 8: Counts are divided by the number of classes instead of the number of samples.'
  code: |
    import numpy as np


    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        classes, n = np.unique(y, return_counts=True)
        shares = n / len(classes)
        return float(-np.dot(shares, np.log2(shares)))
- problem: entropy
  bug: 'Line 8: It assumes the labels are 0 to K-1, so classes with larger labels are skipped.'
  code: |
    import numpy as np


    def entropy_node(y):
        y = np.array(y)
        num_classes = len(set(y))
        ent = 0.0
        for c in range(num_classes):
            pc = np.mean(y == c)
            if pc > 0:
                ent -= pc * np.log2(pc)
        return float(ent)
- problem: entropy
  bug: 'Line 5: An empty list is not handled, so max raises ValueError.'
  code: |
    import numpy as np


    def entropy_node(y):
        tally = np.zeros(max(y) + 1)
        for v in y:
            tally[v] += 1
        p = tally[tally > 0] / len(y)
        return float(np.sum(p * np.log2(1 / p)))
- problem: cross-entropy-loss
  bug: 'Line 7: The losses are summed rather than averaged.'
  code: |
    import numpy as np


    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        picked = P[np.arange(len(y_true)), y_true]
        return float(-np.sum(np.log(picked)))
- problem: cross-entropy-loss
  bug: 'Line 8: The log of every probability is multiplied by a one-hot, so a zero in another class gives
    NaN.'
  code: |
    import numpy as np


    def cross_entropy_loss(y_true, y_pred):
        y_pred = np.array(y_pred)
        n, c = y_pred.shape
        onehot = np.eye(c)[y_true]
        return float(-np.sum(onehot * np.log(y_pred)) / n)
- problem: cross-entropy-loss
  bug: 'Line 5: Indexing with [:, y_true] takes an N by N block rather than one entry per row.'
  code: |
    import numpy as np


    def cross_entropy_loss(y_true, y_pred):
        probs = np.asarray(y_pred)[:, y_true]
        return float(-np.log(probs).mean())
- problem: cross-entropy-loss
  bug: 'Line 4: It uses log base 2 instead of the natural logarithm.'
  code: |
    import math

    def cross_entropy_loss(y_true, y_pred):
        losses = [-math.log2(row[t]) for t, row in zip(y_true, y_pred)]
        return sum(losses) / len(losses)
- problem: cross-entropy-loss
  bug: 'Line 6: The Python list is fancy-indexed without conversion, raising TypeError.'
  code: |
    import numpy as np


    def cross_entropy_loss(y_true, y_pred):
        N = len(y_true)
        correct = y_pred[np.arange(N), y_true]
        return float(-np.mean(np.log(correct)))
- problem: cross-entropy-loss
  bug: 'Line 9: The mean runs over all N*C entries, so the loss is C times too small.'
  code: |
    import numpy as np


    def cross_entropy_loss(y_true, y_pred):
        p = np.clip(np.array(y_pred), 1e-15, 1.0)
        target = np.zeros_like(p)
        for i, label in enumerate(y_true):
            target[i, label] = 1
        return float(-np.mean(target * np.log(p)))
- problem: cross-entropy-loss
  bug: 'Lines 7 and 8: Two bugs: the loss is overwritten rather than accumulated, and the minus sign is
    missing.'
  code: |
    import numpy as np


    def cross_entropy_loss(y_true, y_pred):
        loss = 0
        for i in range(len(y_true)):
            loss = np.log(y_pred[i][y_true[i]])
        return float(loss / len(y_true))
- problem: pad-sequences
  bug: 'Line 7: `max_len or` treats max_len=0 as None.'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=np.int64)
        L = max_len or max(len(s) for s in seqs)
        out = np.full((len(seqs), L), pad_value, dtype=np.int64)
        for i, s in enumerate(seqs):
            out[i, :min(len(s), L)] = s[:L]
        return out
- problem: pad-sequences
  bug: 'Line 9: Longer sequences are never truncated.'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if len(seqs) == 0:
            return np.empty((0, 0), dtype=int)
        if max_len is None:
            max_len = max(map(len, seqs))
        rows = [s + [pad_value] * (max_len - len(s)) for s in seqs]
        return np.array(rows, dtype=int)
- problem: pad-sequences
  bug: 'Line 8: The result is a float64 array.'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if seqs == []:
            return np.zeros((0, 0), dtype='int64')
        width = max(len(s) for s in seqs) if max_len is None else max_len
        batch = np.ones((len(seqs), width)) * pad_value
        for r, s in enumerate(seqs):
            s = s[:width]
            batch[r, :len(s)] = s
        return batch
- problem: pad-sequences
  bug: 'Line 7: With no sequences and a given max_len it returns shape (0, max_len) instead of (0, 0).'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max((len(s) for s in seqs), default=0)
        res = np.full((len(seqs), max_len), pad_value, dtype=np.int64)
        for i, seq in enumerate(seqs):
            for j, tok in enumerate(seq[:max_len]):
                res[i, j] = tok
        return res
- problem: pad-sequences
  bug: 'Line 11: pad_value is ignored and the padding is always 0.'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=np.int64)
        n = max_len if max_len is not None else len(max(seqs, key=len))
        padded = []
        for s in seqs:
            a = np.array(s[:n], dtype=np.int64)
            padded.append(np.pad(a, (0, n - len(a))))
        return np.stack(padded)
- problem: pad-sequences
  bug: 'Line 8: max(seqs) picks the lexicographically largest sequence, not the longest.'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=int)
        if max_len == None:
            max_len = len(max(seqs))
        return np.array([(s + [pad_value] * max_len)[:max_len] for s in seqs], dtype=int)
- problem: pad-sequences
  bug: 'Lines 6 and 13: Two bugs: an empty batch is not handled, and with no dtype a zero-width result
    is float64.'
  code: |
    import numpy as np


    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max([len(s) for s in seqs])
        table = []
        for s in seqs:
            row = list(s[:max_len])
            while len(row) < max_len:
                row.append(pad_value)
            table.append(row)
        return np.array(table)
- problem: positional-encoding
  bug: 'Line 9: For odd d_model the cosine block has one column too many and the assignment fails.'
  code: |
    import numpy as np


    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        div = base ** (np.arange(0, d_model, 2) / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(pos / div)
        pe[:, 1::2] = np.cos(pos / div)
        return pe
- problem: positional-encoding
  bug: 'Line 8: i already steps by 2 and is doubled again, so the exponent is twice too large.'
  code: |
    import math
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        PE = np.zeros((seq_len, d_model))
        for p in range(seq_len):
            for i in range(0, d_model, 2):
                angle = p / base ** (2 * i / d_model)
                PE[p, i] = math.sin(angle)
                if i + 1 < d_model:
                    PE[p, i + 1] = math.cos(angle)
        return PE
- problem: positional-encoding
  bug: 'Line 6: The exponent uses the column index, so a cosine does not share its sine''s angle.'
  code: |
    import numpy as np


    def positional_encoding(seq_len, d_model, base=10000.0):
        cols = np.arange(d_model)
        angles = np.arange(seq_len).reshape(-1, 1) / np.power(base, cols / d_model)
        return np.where(cols % 2 == 0, np.sin(angles), np.cos(angles))
- problem: positional-encoding
  bug: 'Line 7: Sines and cosines are concatenated in halves instead of interleaved.'
  code: |
    import numpy as np


    def positional_encoding(seq_len, d_model, base=10000.0):
        freqs = 1.0 / base ** (2 * np.arange((d_model + 1) // 2) / d_model)
        theta = np.outer(np.arange(seq_len), freqs)
        table = np.concatenate([np.sin(theta), np.cos(theta)], axis=1)
        return table[:, :d_model]
- problem: positional-encoding
  bug: 'Line 7: Only d_model // 2 pairs are filled, so the last column stays zero for odd d_model.'
  code: |
    import numpy as np


    def positional_encoding(seq_len, d_model, base=10000.0):
        out = np.zeros((seq_len, d_model))
        p = np.arange(seq_len)
        for i in range(d_model // 2):
            a = p / base ** (2 * i / d_model)
            out[:, 2 * i] = np.sin(a)
            out[:, 2 * i + 1] = np.cos(a)
        return out
- problem: positional-encoding
  bug: 'Line 5: The base is hard-coded as 10000.'
  code: |
    import numpy as np


    def get_angles(pos, i, d):
        return pos / np.power(10000, (2 * (i // 2)) / d)

    def positional_encoding(seq_len, d_model, base=10000.0):
        rads = get_angles(np.arange(seq_len)[:, np.newaxis], np.arange(d_model)[np.newaxis, :], d_model)
        rads[:, 0::2] = np.sin(rads[:, 0::2])
        rads[:, 1::2] = np.cos(rads[:, 1::2])
        return rads
- problem: positional-encoding
  bug: 'Lines 6 and 10: Two bugs: positions start at 1, and missing parentheses divide base**(2i) by d
    instead of dividing the exponent.'
  code: |
    import numpy as np


    def positional_encoding(seq_len, d_model, base=10000.0):
        rows = []
        for pos in range(1, seq_len + 1):
            row = []
            for col in range(d_model):
                i = col // 2
                angle = pos / (base ** (2 * i) / d_model)
                row.append(np.cos(angle) if col % 2 else np.sin(angle))
            rows.append(row)
        return np.array(rows)
- problem: logistic-regression
  bug: 'Lines 9 and 10: Neither gradient is divided by N.'
  code: |
    import numpy as np


    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        w = np.zeros(X.shape[1])
        b = 0.0
        for _ in range(steps):
            err = 1 / (1 + np.exp(-(X @ w + b))) - y
            w -= lr * (X.T @ err)
            b -= lr * err.sum()
        return w, float(b)
- problem: logistic-regression
  bug: 'Line 13: The bias gradient is a sum rather than a mean.'
  code: |
    import numpy as np


    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        n, d = X.shape
        w, b = np.zeros(d), 0.0
        for epoch in range(steps):
            p = sigmoid(np.dot(X, w) + b)
            dw = np.dot(X.T, p - y) / n
            db = np.sum(p - y)
            w = w - lr * dw
            b = b - lr * db
        return w, float(b)
- problem: logistic-regression
  bug: 'Line 9: The error is y - p but is still subtracted, so it climbs the loss.'
  code: |
    import numpy as np


    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights = np.zeros(X.shape[1])
        bias = 0.0
        for _ in range(steps):
            pred = 1 / (1 + np.exp(-(X.dot(weights) + bias)))
            error = y - pred
            weights -= lr * X.T.dot(error) / len(y)
            bias -= lr * error.mean()
        return weights, float(bias)
- problem: logistic-regression
  bug: 'Line 6: w is a column, so p - y broadcasts to N by N and the update fails.'
  code: |
    import numpy as np


    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.zeros((D, 1))
        b = 0
        for i in range(steps):
            p = 1 / (1 + np.exp(-(X @ w + b)))
            w -= lr / N * (X.T @ (p - y))
            b -= lr / N * np.sum(p - y)
        return w.flatten(), float(b)
- problem: logistic-regression
  bug: 'Line 12: p is recomputed with the updated w before b is updated.'
  code: |
    import numpy as np


    def predict(X, w, b):
        return 1.0 / (1.0 + np.exp(-(X @ w + b)))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        w = np.zeros(X.shape[1])
        b = 0.0
        for _ in range(steps):
            w = w - lr * X.T @ (predict(X, w, b) - y) / len(X)
            b = b - lr * np.mean(predict(X, w, b) - y)
        return w, float(b)
- problem: logistic-regression
  bug: 'Line 8: The loop runs steps - 1 times.'
  code: |
    import numpy as np


    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        m = len(y)
        Xb = np.hstack([X, np.ones((m, 1))])  # last weight is the bias
        theta = np.zeros(Xb.shape[1])
        for step in range(1, steps):
            h = 1 / (1 + np.exp(-Xb @ theta))
            theta -= lr * Xb.T @ (h - y) / m
        return theta[:-1], float(theta[-1])
- problem: logistic-regression
  bug: 'Line 8: The minus applies only to X @ w, so the bias enters the sigmoid with the wrong sign.'
  code: |
    import numpy as np


    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        w = np.zeros(X.shape[1])
        b = 0.0
        for t in range(steps):
            p = 1 / (1 + np.exp(-X @ w + b))
            diff = p - y
            w -= lr * (X * diff[:, None]).mean(axis=0)
            b -= lr * diff.mean()
            # if t % 100 == 0: print(t, w, b)
        return (w, float(b))
- problem: logistic-regression
  bug: 'Lines 6 and 10: Two bugs: the weights start random instead of zero, and the sigmoid e^z/(1+e^z)
    gives NaN for large z.'
  code: |
    import numpy as np


    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        n_samples, n_features = X.shape
        w = np.random.randn(n_features) * 0.01
        b = 0.0
        for _ in range(steps):
            z = X @ w + b
            p = np.exp(z) / (1 + np.exp(z))
            w -= lr * (1 / n_samples) * X.T @ (p - y)
            b -= lr * (1 / n_samples) * np.sum(p - y)
        return w, float(b)
- problem: adam-step
  bug: 'Line 10: eps is inside the square root.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta2 ** t)
        return param - lr * m_hat / np.sqrt(v_hat + eps), m, v
- problem: adam-step
  bug: 'Lines 9 and 10: It returns the bias-corrected moments instead of the uncorrected ones.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.array(grad)
        m = beta1 * np.array(m) + (1 - beta1) * g
        v = beta2 * np.array(v) + (1 - beta2) * g * g
        # bias correction
        m = m / (1 - beta1 ** t)
        v = v / (1 - beta2 ** t)
        param = np.array(param) - lr * m / (np.sqrt(v) + eps)
        return param, m, v
- problem: adam-step
  bug: 'Lines 8 and 9: The corrections omit the power t, so only step 1 is right.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        p, g, m, v = map(np.asarray, (param, grad, m, v))
        m_new = beta1 * m + (1 - beta1) * g
        v_new = beta2 * v + (1 - beta2) * np.square(g)
        mh = m_new / (1 - beta1)
        vh = v_new / (1 - beta2)
        return p - lr * mh / (np.sqrt(vh) + eps), m_new, v_new
- problem: adam-step
  bug: 'Lines 7 and 8: m and v stay Python lists, so multiplying by a float raises TypeError.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param = np.array(param, dtype=float)
        grad = np.array(grad, dtype=float)
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        step = lr * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
        return param - step, m, v
- problem: adam-step
  bug: 'Lines 8 and 9: The corrections are applied to the old m and v rather than the updated ones.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = [np.array(z, float) for z in [param, grad, m, v]]
        new_m = beta1 * m + (1 - beta1) * grad
        new_v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta2 ** t)
        new_param = param - lr * m_hat / (v_hat ** 0.5 + eps)
        return new_param, new_m, new_v
- problem: adam-step
  bug: 'Line 9: t is incremented although it already counts from 1.'
  code: |
    import numpy as np


    def ema(old, new, beta):
        return beta * np.array(old, dtype=float) + (1 - beta) * new

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.array(grad, dtype=float)
        t += 1
        m = ema(m, g, beta1)
        v = ema(v, g ** 2, beta2)
        update = (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
        return np.array(param) - lr * update, m, v
- problem: adam-step
  bug: 'Lines 10 and 11: Two bugs: v''s correction uses beta1, and eps is added to the quotient instead
    of the denominator.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        theta = np.array(param, dtype=np.float64)
        g = np.array(grad, dtype=np.float64)
        first = beta1 * np.array(m) + (1 - beta1) * g
        second = beta2 * np.array(v) + (1 - beta2) * g ** 2
        first_c = first / (1 - beta1 ** t)
        second_c = second / (1 - beta1 ** t)
        theta -= lr * (first_c / np.sqrt(second_c) + eps)
        return theta, first, second
- problem: adam-step
  bug: 'Line 8: The correction is (1 - beta)**t instead of 1 - beta**t.'
  code: |
    import numpy as np


    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        grad = np.array(grad)
        m = np.array(m) * beta1 + grad * (1 - beta1)
        v = np.array(v) * beta2 + grad ** 2 * (1 - beta2)
        c1, c2 = (1 - beta1) ** t, (1 - beta2) ** t
        return np.array(param) - lr * (m / c1) / (np.sqrt(v / c2) + eps), m, v
- problem: dropout
  bug: 'Line 7: Elements are kept with probability p instead of dropped with it.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        x = np.array(x, dtype=float)
        rng = rng or np.random.default_rng()
        pattern = (rng.random(x.shape) < p) / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 10: The returned pattern is the 0/1 mask, without the 1/(1-p) scale.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random.default_rng()
        x = np.asarray(x, dtype=float)
        mask = (rng.random(x.shape) >= p).astype(float)
        out = x * mask / (1 - p)
        return out, mask
- problem: dropout
  bug: 'Line 6: It draws from the global generator and ignores rng.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        arr = np.array(x, dtype=float)
        keep = np.random.binomial(1, 1 - p, size=arr.shape)
        pattern = keep / (1 - p)
        return arr * pattern, pattern
- problem: dropout
  bug: 'Line 6: rng=None is not handled, raising AttributeError.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        x = np.array(x)
        u = rng.uniform(size=x.shape)
        pattern = np.where(u < p, 0.0, 1 / (1 - p))
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 6: It draws only len(x) numbers, so the pattern has the wrong shape for nested input.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        gen = np.random if rng is None else rng
        draws = gen.random(len(x))
        pattern = np.array([0.0 if d < p else 1 / (1 - p) for d in draws])
        return np.array(x) * pattern, pattern
- problem: dropout
  bug: 'Line 6: The fallback generator has a fixed seed, so calls without rng repeat the same pattern.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random.default_rng(42)
        x = np.array(x, dtype=np.float64)
        pattern = rng.choice([0.0, 1 / (1 - p)], size=x.shape, p=[p, 1 - p])
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 7: The pattern inherits an integer dtype from all-int input, truncating the scale.'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        rng = np.random.default_rng(rng)
        x = np.array(x)
        pattern = np.zeros_like(x)
        alive = rng.random(x.shape) > p
        pattern[alive] = 1 / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Lines 11 and 13: Two bugs: survivors are scaled by 1/p instead of 1/(1-p), and the tuple is returned
    in the order (pattern, output).'
  code: |
    import numpy as np


    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random.default_rng()
        values = np.array(x, dtype=float)
        pattern = np.ones(values.shape)
        if p > 0:
            pattern[rng.random(values.shape) < p] = 0
            pattern /= p
        output = values * pattern
        return pattern, output
