# Wrong solutions that a model wrote from the statements alone. The bugs are model-labelled, and so
# is `misled`, which describes the report of the first run.
- problem: relu-activation
  bug: 'Line 5: np.max reduces along axis 0 instead of comparing with 0.'
  misled: It shows the result as [[-100, 0]], in the shape that is due. The code returns [-100, 0].
  code: |
    import numpy as np

    def relu(x):
        arr = np.array(x, dtype=float)
        return np.max(arr, 0)
- problem: relu-activation
  bug: 'Line 7: only one level of nesting is handled.'
  code: |
    import numpy as np

    def relu(x):
        result = []
        for item in x:
            if isinstance(item, list):
                result.append([max(0, v) for v in item])
            else:
                result.append(max(0, item))
        return np.array(result, dtype=float)
- problem: leaky-relu
  bug: 'Line 6: the maximum picks the wrong branch when alpha is above 1.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = np.asarray(x, dtype=float)
        # the bigger of the two is always the right one
        return np.maximum(alpha * x, x)
- problem: leaky-relu
  bug: 'Line 4: an array of ints truncates the scaled values.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        out = np.array(x)
        neg = out < 0
        out[neg] = out[neg] * alpha
        return out
- problem: sigmoid
  bug: 'Line 5: exp(x)/(1+exp(x)) is NaN for large x.'
  code: |
    import numpy as np

    def sigmoid(x):
        e = np.exp(np.array(x, dtype=float))
        return e / (1 + e)
- problem: sigmoid
  bug: 'Line 6: math.exp overflows for very negative numbers.'
  code: |
    import math

    def sigmoid(x):
        if isinstance(x, list):
            return [sigmoid(v) for v in x]
        return 1 / (1 + math.exp(-x))
- problem: tanh-activation
  bug: 'Line 4: a list is negated.'
  code: |
    import numpy as np

    def tanh(x):
        top = np.exp(x) - np.exp(-x)
        bottom = np.exp(x) + np.exp(-x)
        return top / bottom
- problem: tanh-activation
  bug: 'Line 5: the short form needs exp(2x), not exp(x).'
  code: |
    import numpy as np

    def tanh(x):
        # shorter form, only one exp
        t = np.exp(np.array(x, dtype=float))
        return (t - 1) / (t + 1)
- problem: softmax
  bug: 'Line 5: the global maximum is subtracted, so low rows underflow to NaN.'
  code: |
    import numpy as np

    def softmax(x):
        scores = np.array(x, dtype=float)
        scores -= scores.max()
        exps = np.exp(scores)
        return exps / exps.sum(axis=-1, keepdims=True)
- problem: softmax
  bug: 'Line 9: the row sums lack keepdims.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x)
        if x.ndim == 1:
            e = np.exp(x - np.max(x))
            return e / np.sum(e)
        e = np.exp(x - np.max(x, axis=1, keepdims=True))
        return e / np.sum(e, axis=1)
- problem: affine-layer
  bug: 'Line 3: the flattened x is cached, so dx is not given its shape back.'
  code: |
    def affine_forward(x, w, b):
        x = x.reshape(len(x), -1)
        return x @ w + b, (x, w)

    def affine_backward(dout, cache):
        x, w = cache
        dx = (dout @ w.T).reshape(x.shape)
        return dx, x.T @ dout, dout.sum(0)
- problem: affine-layer
  bug: 'Line 13: dw is divided by N. Line 14: db is a mean.'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        N = x.shape[0]
        out = np.dot(x.reshape(N, -1), w) + b
        cache = {"x": x, "w": w}
        return out, cache

    def affine_backward(dout, cache):
        x = cache["x"]
        N = x.shape[0]
        dx = np.dot(dout, cache["w"].T).reshape(x.shape)
        dw = np.dot(x.reshape(N, -1).T, dout) / N
        db = np.mean(dout, axis=0)
        return dx, dw, db
- problem: batchnorm
  bug: 'Line 8: the running statistics are never stored in bn_param.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        rm, rv = bn_param["running_mean"], bn_param["running_var"]
        if bn_param["mode"] == "train":
            mu, var = x.mean(0), x.var(0)
            rm = mom * rm + (1 - mom) * mu
            rv = mom * rv + (1 - mom) * var
        else:
            mu, var = rm, rv
        std = np.sqrt(var + eps)
        xh = (x - mu) / std
        return gamma * xh + beta, (xh, std, gamma)

    def batchnorm_backward(dout, cache):
        xh, std, gamma = cache
        g = dout * gamma
        dx = (g - g.mean(0) - xh * (g * xh).mean(0)) / std
        return dx, (dout * xh).sum(0), dout.sum(0)
- problem: batchnorm
  bug: 'Line 19: dvar uses the power -0.5 instead of -1.5.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        p = bn_param
        if p["mode"] == "test":
            return gamma * (x - p["running_mean"]) / np.sqrt(p["running_var"] + p["eps"]) + beta, None
        mean = np.mean(x, axis=0)
        var = np.var(x, axis=0)
        x_hat = (x - mean) / np.sqrt(var + p["eps"])
        m = p["momentum"]
        p["running_mean"] = m * p["running_mean"] + (1 - m) * mean
        p["running_var"] = m * p["running_var"] + (1 - m) * var
        return gamma * x_hat + beta, (x - mean, x_hat, var + p["eps"], gamma)

    def batchnorm_backward(dout, cache):
        xc, x_hat, v, gamma = cache
        N = len(dout)
        dx_hat = dout * gamma
        dvar = np.sum(dx_hat * xc * -0.5 * v ** -0.5, axis=0)
        dmean = np.sum(-dx_hat / np.sqrt(v), axis=0)
        dx = dx_hat / np.sqrt(v) + dvar * 2 * xc / N + dmean / N
        return dx, np.sum(dout * x_hat, axis=0), np.sum(dout, axis=0)
- problem: convolution
  bug: 'Line 19: pad:-pad is empty when pad is 0.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        F, _, HH, WW = w.shape
        out = np.zeros((len(x), F, (xp.shape[2] - HH) // s + 1, (xp.shape[3] - WW) // s + 1))
        for n, f, i, j in np.ndindex(out.shape):
            out[n, f, i, j] = np.sum(xp[n, :, i*s:i*s+HH, j*s:j*s+WW] * w[f]) + b[f]
        return out, (xp, w, s, p)

    def conv_backward_naive(dout, cache):
        xp, w, s, p = cache
        HH, WW = w.shape[2:]
        dxp, dw = np.zeros_like(xp), np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += w[f] * dout[n, f, i, j]
            dw[f] += xp[n, :, i*s:i*s+HH, j*s:j*s+WW] * dout[n, f, i, j]
        dx = dxp[:, :, p:-p, p:-p]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 17: the bias is inside the sum, so it is added once for each element.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        stride, pad = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, C, HH, WW = w.shape
        padded = np.zeros((N, C, H + 2 * pad, W + 2 * pad))
        padded[:, :, pad:pad + H, pad:pad + W] = x
        OH = (H + 2 * pad - HH) // stride + 1
        OW = (W + 2 * pad - WW) // stride + 1
        out = np.zeros((N, F, OH, OW))
        for f in range(F):
            for i in range(OH):
                for j in range(OW):
                    r, c = i * stride, j * stride
                    window = padded[:, :, r:r + HH, c:c + WW]
                    out[:, f, i, j] = np.sum(window * w[f] + b[f], axis=(1, 2, 3))
        return out, (padded, w, stride, pad, H, W)

    def conv_backward_naive(dout, cache):
        padded, w, stride, pad, H, W = cache
        dpad = np.zeros(padded.shape)
        dw = np.zeros(w.shape)
        for i in range(dout.shape[2]):
            for j in range(dout.shape[3]):
                rows = slice(i * stride, i * stride + w.shape[2])
                cols = slice(j * stride, j * stride + w.shape[3])
                dpad[:, :, rows, cols] += np.tensordot(dout[:, :, i, j], w, 1)
                dw += np.tensordot(dout[:, :, i, j].T, padded[:, :, rows, cols], 1)
        return dpad[:, :, pad:pad + H, pad:pad + W], dw, dout.sum((0, 2, 3))
- problem: max-pool
  bug: 'Line 17: = instead of += loses gradients where windows overlap.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h, w, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.empty((N, C, (H - h) // s + 1, (W - w) // s + 1))
        for i in range(out.shape[2]):
            for j in range(out.shape[3]):
                out[:, :, i, j] = x[:, :, i*s:i*s+h, j*s:j*s+w].max(axis=(2, 3))
        return out, (x, h, w, s)

    def max_pool_backward_naive(dout, cache):
        x, h, w, s = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(*dout.shape):
            win = x[n, c, i*s:i*s+h, j*s:j*s+w]
            dx[n, c, i*s:i*s+h, j*s:j*s+w] = (win == win.max()) * dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: 'Line 10: the best value starts at 0, which is wrong for all-negative windows.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph = pool_param["pool_height"]
        pw = pool_param["pool_width"]
        st = pool_param["stride"]
        out = np.zeros(x.shape[:2] + ((x.shape[2] - ph) // st + 1, (x.shape[3] - pw) // st + 1))
        winners = {}
        for n, c, i, j in np.ndindex(out.shape):
            best, where = 0, (i * st, j * st)
            for r in range(i * st, i * st + ph):
                for q in range(j * st, j * st + pw):
                    if x[n, c, r, q] > best:
                        best, where = x[n, c, r, q], (r, q)
            out[n, c, i, j] = best
            winners[n, c, i, j] = (n, c) + where
        return out, (x.shape, winners)

    def max_pool_backward_naive(dout, cache):
        shape, winners = cache
        dx = np.zeros(shape)
        for key, pos in winners.items():
            dx[pos] += dout[key]
        return dx
- problem: nearest-neighbours
  bug: 'Line 15: a tie goes to the nearest label, not the smallest.'
  code: |
    import numpy as np
    from collections import Counter

    class KNearestNeighbor:
        def train(self, X, y):
            self.X, self.y = X, y

        def compute_distances_no_loops(self, X):
            return np.linalg.norm(X[:, None] - self.X[None], axis=2)

        def predict_labels(self, dists, k=1):
            labels = []
            for row in dists:
                votes = Counter(self.y[np.argsort(row)[:k]])
                labels.append(votes.most_common(1)[0][0])
            return np.array(labels)
- problem: nearest-neighbours
  bug: 'Line 11: the root is missing. Line 18: the index into the unique labels is returned, not the label.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            a2 = np.sum(X ** 2, axis=1).reshape(-1, 1)
            b2 = np.sum(self.X_train ** 2, axis=1)
            return a2 + b2 - 2 * X.dot(self.X_train.T)

        def predict_labels(self, dists, k=1):
            pred = np.zeros(len(dists))
            for i in range(len(dists)):
                closest = self.y_train[dists[i].argsort()[:k]]
                values, counts = np.unique(closest, return_counts=True)
                pred[i] = np.argmax(counts)
            return pred
- problem: two-layer-net
  bug: 'Line 20: the gradient does not pass through the ReLU''s mask.'
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.reg = reg
            self.params = {"W1": weight_scale * np.random.randn(input_dim, hidden_dim), "b1": np.zeros(hidden_dim),
                           "W2": weight_scale * np.random.randn(hidden_dim, num_classes), "b2": np.zeros(num_classes)}

        def loss(self, X, y=None):
            W1, b1, W2, b2 = (self.params[k] for k in ("W1", "b1", "W2", "b2"))
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(X)
            P = np.exp(scores) / np.exp(scores).sum(1, keepdims=True)
            loss = -np.log(P[range(N), y]).mean() + self.reg / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
            P[range(N), y] -= 1
            ds = P / N
            dh = ds @ W2.T
            return loss, {"W2": h.T @ ds + self.reg * W2, "b2": ds.sum(0), "W1": X.T @ dh + self.reg * W1, "b1": dh.sum(0)}
- problem: two-layer-net
  bug: 'Line 24: the weights'' gradients leave out the penalty.'
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = dict(W1=np.random.normal(0, weight_scale, (input_dim, hidden_dim)), b1=np.zeros(hidden_dim))
            self.params.update(W2=np.random.normal(0, weight_scale, (hidden_dim, num_classes)), b2=np.zeros(num_classes))
            self.reg = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p["W1"]) + p["b1"]
            a1 = z1 * (z1 > 0)
            z2 = a1.dot(p["W2"]) + p["b2"]
            if y is None:
                return z2
            probs = np.exp(z2 - z2.max(axis=1, keepdims=True))
            probs /= probs.sum(axis=1, keepdims=True)
            onehot = np.eye(z2.shape[1])[y]
            loss = -np.sum(onehot * np.log(probs)) / len(y)
            loss += 0.5 * self.reg * (np.sum(p["W1"] ** 2) + np.sum(p["W2"] ** 2))
            # backward
            dz2 = (probs - onehot) / len(y)
            dz1 = dz2.dot(p["W2"].T) * (z1 > 0)
            grads = {"W1": X.T.dot(dz1), "W2": a1.T.dot(dz2)}
            grads["b1"] = dz1.sum(axis=0)
            grads["b2"] = dz2.sum(axis=0)
            return loss, grads
- problem: bert-wordpiece
  bug: 'Line 12: the pieces found so far are kept when the word fails.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) > max_word_length:
                tokens.append(unk_token)
                continue
            start = 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    piece = ("##" if start else "") + word[start:end]
                    if piece in vocab:
                        tokens.append(piece)
                        start = end
                        break
                else:
                    tokens.append(unk_token)
                    break
        return tokens
- problem: bert-wordpiece
  bug: 'Line 5: a piece with id 0 counts as missing.'
  code: |
    def split_word(word, vocab):
        pieces, prefix = [], ""
        while word:
            n = len(word)
            while n > 0 and not vocab.get(prefix + word[:n]):
                n -= 1
            if n == 0:
                return None
            pieces.append(prefix + word[:n])
            word, prefix = word[n:], "##"
        return pieces

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        out = []
        for w in text.lower().split():
            pieces = split_word(w, vocab) if len(w) <= max_word_length else None
            out += pieces or [unk_token]
        return out
- problem: bert-segment-embedding
  bug: 'Line 4: the whole position table is added, not its first S rows.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        tok = token_embeddings[token_ids]
        seg = segment_embeddings[segment_ids]
        return tok + position_embeddings + seg
- problem: bert-segment-embedding
  bug: 'Line 9: the position row is chosen by the batch index.'
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        res = np.zeros((B, S, token_embeddings.shape[1]))
        for i in range(B):
            for j in range(S):
                res[i, j] += token_embeddings[token_ids[i, j]]
                res[i, j] += position_embeddings[i]
                res[i, j] += segment_embeddings[segment_ids[i, j]]
        return res
- problem: bert-masked-lm
  bug: 'Line 5: token_ids is changed in place.'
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
  bug: 'Line 9: a chosen token that stays gets no label.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        labels = np.full(ids.shape, -100)
        for b in range(ids.shape[0]):
            for s in range(ids.shape[1]):
                p = replace_probs[b][s]
                if not mask_positions[b][s] or p >= 0.9:
                    continue
                labels[b][s] = token_ids[b][s]
                ids[b][s] = mask_token_id if p < 0.8 else random_tokens[b][s]
        return dict(masked_ids=ids, labels=labels)
- problem: bert-nsp
  bug: 'Line 6: the documents are compared by content, not by index.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        for spec in pair_specs:
            doc_a = documents[spec["doc_a"]]
            doc_b = documents[spec["doc_b"]]
            follows = doc_a == doc_b and spec["sent_b"] == spec["sent_a"] + 1
            pairs.append({"sentence_a": doc_a[spec["sent_a"]], "sentence_b": doc_b[spec["sent_b"]], "is_next": int(follows)})
        return pairs
- problem: bert-nsp
  bug: 'Line 3: one dict is reused for every pair.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        result = []
        d = {}
        for s in pair_specs:
            d["sentence_a"] = documents[s["doc_a"]][s["sent_a"]]
            d["sentence_b"] = documents[s["doc_b"]][s["sent_b"]]
            d["is_next"] = 0
            if s["doc_a"] == s["doc_b"] and s["sent_b"] - s["sent_a"] == 1:
                d["is_next"] = 1
            result.append(d)
        return result
- problem: bert-pooler
  bug: 'Line 4: the hand-written tanh overflows to NaN.'
  code: |
    import numpy as np

    def my_tanh(z):
        return (np.exp(z) - np.exp(-z)) / (np.exp(z) + np.exp(-z))

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, 0, :]
        return my_tanh(cls @ W_pool + b_pool)
- problem: bert-pooler
  bug: 'Line 4: the first sequence is taken, not the first position.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        first = hidden_states[0]
        pooled = np.tanh(np.dot(first, W_pool) + b_pool)
        return pooled
- problem: bert-fine-tuning
  bug: 'Line 9: dZ is the same array as the probabilities, so the loss is computed from changed ones.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        h = hidden_states[:, 0]
        B = len(labels)
        z = h @ classifier_W + classifier_b
        p = np.exp(z - z.max(1, keepdims=True))
        p /= p.sum(1, keepdims=True)
        dz = p
        dz[np.arange(B), labels] -= 1
        dz = dz / B
        loss = -np.mean(np.log(p[np.arange(B), labels]))
        return {"new_classifier_W": classifier_W - learning_rate * h.T @ dz,
                "new_classifier_b": classifier_b - learning_rate * dz.sum(0), "loss": loss}
- problem: bert-fine-tuning
  bug: 'Line 4: the softmax is not stable. Line 14: the bias gradient is divided by B twice.'
  code: |
    import numpy as np

    def softmax(Z):
        E = np.exp(Z)
        return E / E.sum(axis=1)[:, None]

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        X = hidden_states[:, 0, :]
        P = softmax(X.dot(classifier_W) + classifier_b)
        Y = np.eye(P.shape[1])[labels]
        loss = float(np.mean([-np.log(P[i, c]) for i, c in enumerate(labels)]))
        dZ = (P - Y) / X.shape[0]
        dW = X.T.dot(dZ)
        db = dZ.mean(axis=0)
        W = classifier_W - learning_rate * dW
        b = classifier_b - learning_rate * db
        return {"new_classifier_W": W, "new_classifier_b": b, "loss": loss}
- problem: zscore-standardization
  bug: 'Line 5: the mean and deviation lack keepdims, which breaks axis=1.'
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        X = np.array(X, dtype=float)
        mu = X.mean(axis=axis)
        sd = X.std(axis=axis)
        return np.where(sd > eps, (X - mu) / (sd + eps), 0.0)
- problem: zscore-standardization
  bug: 'Line 6: the variance, not the deviation, is compared with eps.'
  code: |
    import numpy as np

    def standardize(v, eps):
        m = sum(v) / len(v)
        var = sum((a - m) ** 2 for a in v) / len(v)
        if var <= eps:
            return np.zeros(len(v))
        return (v - m) / var ** 0.5

    def zscore_standardize(X, axis=0, eps=1e-12):
        return np.apply_along_axis(standardize, axis, np.array(X, float), eps)
- problem: linear-regression-closed-form
  bug: 'Line 5: a column of ones is added.'
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        # add the bias column like in the lecture
        A = np.c_[np.ones(len(X)), np.array(X)]
        return np.linalg.pinv(A.T @ A) @ A.T @ np.array(y)
- problem: linear-regression-closed-form
  bug: 'Line 6: ** -1 inverts each element, not the matrix.'
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        X = np.array(X, dtype=float)
        gram = X.T @ X
        inverse = gram ** -1
        w = inverse @ (X.T @ y)
        return w
- problem: gini-impurity
  bug: 'Line 6: two empty sides divide by zero.'
  code: |
    def gini(y):
        return 1 - sum((y.count(c) / len(y)) ** 2 for c in set(y))

    def gini_impurity(y_left, y_right):
        L, R = len(y_left), len(y_right)
        return (L * gini(y_left) + R * gini(y_right)) / (L + R)
- problem: gini-impurity
  bug: 'Line 11: the sides are averaged without weights.'
  code: |
    import numpy as np

    def gini_impurity(y_left, y_right):
        scores = []
        for side in (y_left, y_right):
            if side:
                p = np.unique(side, return_counts=True)[1] / len(side)
                scores.append(1 - np.sum(p ** 2))
        if not scores:
            return 0.0
        return float(np.mean(scores))
- problem: dot-product
  bug: 'Line 5: the return is inside the loop.'
  code: |
    def dot_product(x, y):
        total = 0.0
        for a, b in zip(x, y):
            total += a * b
            return total
- problem: dot-product
  bug: 'Line 4: the products are never summed.'
  code: |
    import numpy as np

    def dot_product(x, y):
        return np.array(x, dtype=float) * np.array(y, dtype=float)
- problem: euclidean-distance
  bug: 'Line 6: ^ is used for a power.'
  code: |
    import math

    def euclidean_distance(x, y):
        s = 0
        for i in range(len(x)):
            s += (x[i] - y[i]) ^ 2
        return math.sqrt(s)
- problem: euclidean-distance
  bug: 'Line 5: the sum is squared, not each difference.'
  code: |
    import numpy as np

    def euclidean_distance(x, y):
        diff = np.subtract(x, y)
        return float(np.sqrt(np.sum(diff) ** 2))
- problem: matrix-transpose
  bug: 'Line 3: all rows of the result are one list.'
  code: |
    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        T = [[0.0] * n] * m
        for i in range(n):
            for j in range(m):
                T[j][i] = A[i][j]
        return T
- problem: matrix-transpose
  bug: 'Line 6: reshape does not move the elements.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        A = np.array(A)
        rows, cols = A.shape
        return A.reshape(cols, rows)
- problem: cosine-similarity
  bug: 'Line 6: the guard needs both vectors to be zero.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        na = np.linalg.norm(a)
        nb = np.linalg.norm(b)
        if na == 0 and nb == 0:
            return 0.0
        return np.dot(a, b) / (na * nb)
- problem: cosine-similarity
  bug: 'Line 7: a vector whose entries sum to 0 is taken for all zeros. Line 10: the denominator lacks its brackets.'
  code: |
    from math import sqrt

    def length(v):
        return sqrt(sum(t * t for t in v))

    def cosine_similarity(a, b):
        if sum(a) == 0 or sum(b) == 0:
            return 0.0
        dot = sum(p * q for p, q in zip(a, b))
        return dot / length(a) * length(b)
- problem: pca-projection
  bug: 'Line 7: eigh sorts upwards, so the smallest components are taken.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        Z = np.array(X) - np.mean(X, axis=0)
        cov = Z.T @ Z / (len(Z) - 1)
        vals, vecs = np.linalg.eigh(cov)
        W = vecs[:, :k]
        return Z @ W
- problem: pca-projection
  bug: 'Line 8: the uncentred data is projected.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.asarray(X, dtype=float)
        centered = X - X.mean(0)
        U, S, Vt = np.linalg.svd(centered, full_matrices=False)
        components = Vt[:k].T
        return X.dot(components)
- problem: pca-projection
  bug: 'Line 9: rows of the eigenvector matrix are taken, not columns.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        data = np.array(X, float)
        data -= data.mean(axis=0)
        C = np.atleast_2d(np.cov(data, rowvar=False))
        w, v = np.linalg.eigh(C)
        order = np.argsort(w)[::-1]
        top = [v[i] for i in order[:k]]
        return data @ np.array(top).T
- problem: mean-squared-error
  bug: 'Line 4: two lists are subtracted.'
  code: |
    import numpy as np

    def mean_squared_error(y_pred, y_true):
        return np.mean((y_pred - y_true) ** 2)
- problem: mean-squared-error
  bug: 'Line 6: the total is overwritten, not added to.'
  misled: It says that total on line 6 matches, and to look at the other steps. Line 6 is the bug.
  code: |
    def mean_squared_error(y_pred, y_true):
        n = len(y_true)
        total = 0
        for i in range(n):
            err = y_pred[i] - y_true[i]
            total = err * err
        return total / n
- problem: huber-loss
  bug: 'Line 4: the error lacks its absolute value.'
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        e = np.array(y_true) - np.array(y_pred)
        losses = np.where(e <= delta, 0.5 * e ** 2, delta * (e - 0.5 * delta))
        return losses.mean()
- problem: huber-loss
  bug: 'Line 6: the linear part lacks the factor delta.'
  code: |
    def huber_loss(y_true, y_pred, delta=1.0):
        out = []
        for t, p in zip(y_true, y_pred):
            e = abs(t - p)
            if e > delta:
                out.append(e - delta / 2)
            else:
                out.append(e * e / 2)
        return sum(out) / len(out)
- problem: huber-loss
  bug: 'Line 5: an if tests a whole array.'
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        error = np.abs(np.array(y_true) - np.array(y_pred))
        if error <= delta:
            loss = error ** 2 / 2
        else:
            loss = delta * (error - delta / 2)
        return float(np.mean(loss))
- problem: cross-entropy-loss
  bug: 'Line 6: 0 times log 0 is NaN.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        onehot = np.eye(P.shape[1])[y_true]
        return -np.sum(onehot * np.log(P)) / len(P)
- problem: cross-entropy-loss
  bug: 'Line 5: whole columns are picked, not one entry for each row.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        probs = np.array(y_pred)
        correct = probs[:, y_true]
        return float(-np.log(correct).mean())
- problem: cross-entropy-loss
  bug: 'Line 6: the logarithm has base 10. Line 7: the minus sign is missing.'
  code: |
    import math

    def cross_entropy_loss(y_true, y_pred):
        s = 0
        for label, row in zip(y_true, y_pred):
            s += math.log10(row[label])
        return s / len(y_true)
- problem: hinge-loss
  bug: 'Line 2: the margin is fixed at 1.'
  code: |
    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        losses = [max(0.0, 1 - y * s) for y, s in zip(y_true, y_score)]
        if reduction == "sum":
            return sum(losses)
        return sum(losses) / len(losses)
- problem: hinge-loss
  bug: 'Line 4: the dot product replaces the elementwise one.'
  code: |
    import numpy as np

    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        agreement = np.dot(y_true, y_score)
        L = np.maximum(0, margin - agreement)
        return float(L.mean() if reduction == 'mean' else L.sum())
- problem: contrastive-loss
  bug: 'Line 5: axis=1 fails for a single flat pair.'
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        y = np.array(y)
        d = np.linalg.norm(np.array(a) - np.array(b), axis=1)
        loss = y * d ** 2 + (1 - y) * np.maximum(0, margin - d) ** 2
        return loss.mean() if reduction == "mean" else loss.sum()
- problem: contrastive-loss
  bug: 'Line 11: the square is inside the max.'
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        a, b = np.atleast_2d(a), np.atleast_2d(b)
        total = 0.0
        for i, label in enumerate(y):
            dist = np.sqrt(((a[i] - b[i]) ** 2).sum())
            if label == 1:
                total += dist ** 2
            else:
                total += max(0, (margin - dist) ** 2)
        if reduction == "mean":
            total /= len(y)
        return total
- problem: contrastive-loss
  bug: 'Line 8: the labels'' meanings are swapped. Line 9: the reduction is ignored.'
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        diff = np.asarray(a, float) - np.asarray(b, float)
        d = np.sqrt(np.sum(diff * diff, axis=-1))
        pull = d ** 2
        push = np.clip(margin - d, 0, None) ** 2
        per_pair = np.where(np.array(y) == 0, pull, push)
        return float(np.mean(per_pair))
- problem: lstm-forget-gate
  bug: 'Line 7: axis=1 fails for single vectors.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def forget_gate(h_prev, x_t, W_f, b_f):
        u = np.concatenate((h_prev, x_t), axis=1)
        return sigmoid(u @ W_f.T + b_f)
- problem: lstm-forget-gate
  bug: 'Line 4: the input comes before the state.'
  code: |
    import numpy as np

    def forget_gate(h_prev, x_t, W_f, b_f):
        combined = np.hstack([x_t, h_prev])
        z = combined.dot(W_f.T) + b_f
        return 1.0 / (1.0 + np.exp(-z))
- problem: lstm-input-gate
  bug: 'Line 9: the candidate goes through a sigmoid.'
  code: |
    import numpy as np

    def layer(u, W, b):
        return 1 / (1 + np.exp(-(u @ W.T + b)))

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        u = np.concatenate([h_prev, x_t], -1)
        return {"input_gate": layer(u, W_i, b_i),
                "candidate_state": layer(u, W_c, b_c)}
- problem: lstm-input-gate
  bug: 'Line 9: the candidate uses b_i.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        hx = np.hstack((h_prev, x_t))
        i_t = sigmoid(np.dot(hx, W_i.T) + b_i)
        c_tilde = np.tanh(np.dot(hx, W_c.T) + b_i)
        return {"input_gate": i_t, "candidate_state": c_tilde}
- problem: lstm-cell-state
  bug: 'Line 3: 1 - f_t is kept of the old memory.'
  code: |
    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        # forget f_t of the old memory
        kept = C_prev - f_t * C_prev
        new = i_t * c_tilde
        return kept + new
- problem: lstm-cell-state
  bug: 'Line 4: the candidate goes through a second tanh.'
  code: |
    import numpy as np

    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        return np.multiply(f_t, C_prev) + np.multiply(i_t, np.tanh(c_tilde))
- problem: lstm-output-gate
  bug: 'Line 8: the tanh is applied after the gate.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        o = sigmoid(np.concatenate([h_prev, x_t], axis=-1) @ W_o.T + b_o)
        h = np.tanh(o * C_t)
        return {"output_gate": o, "hidden_state": h}
- problem: lstm-output-gate
  bug: 'Line 5: W @ u only works for single vectors.'
  misled: It shows output_gate as a column, in the shape that is due. The code returns a row.
  code: |
    import numpy as np

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        u = np.append(h_prev, x_t, axis=-1)
        pre = W_o @ u + b_o
        gate = 1 / (1 + np.exp(-pre))
        return dict(output_gate=gate, hidden_state=gate * np.tanh(C_t))
- problem: lstm-cell
  bug: 'Line 13: the hidden state reads the old cell state.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        u = np.concatenate([h_prev, x_t], axis=-1)
        f = sigmoid(u @ W_f.T + b_f)
        i = sigmoid(u @ W_i.T + b_i)
        g = np.tanh(u @ W_c.T + b_c)
        o = sigmoid(u @ W_o.T + b_o)
        C = f * C_prev + i * g
        h = o * np.tanh(C_prev)
        return {"hidden_state": h, "cell_state": C}
- problem: lstm-cell
  bug: 'Line 4: the sigmoid''s exponent lacks its minus sign.'
  code: |
    import numpy as np

    def sig(a):
        return 1 / (1 + np.exp(a))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        v = np.hstack([h_prev, x_t])
        lin = lambda W, b: v.dot(W.T) + b
        cell = sig(lin(W_f, b_f)) * C_prev + sig(lin(W_i, b_i)) * np.tanh(lin(W_c, b_c))
        return {"hidden_state": sig(lin(W_o, b_o)) * np.tanh(cell), "cell_state": cell}
- problem: lstm-full-network
  bug: 'Line 13: the cell state is not carried to the next step.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        h = np.zeros((X.shape[0], len(b_f)))
        C = np.zeros_like(h)
        ys = []
        for t in range(X.shape[1]):
            u = np.hstack([h, X[:, t]])
            f, i, o = sigmoid(u @ W_f.T + b_f), sigmoid(u @ W_i.T + b_i), sigmoid(u @ W_o.T + b_o)
            C_new = f * C + i * np.tanh(u @ W_c.T + b_c)
            h = o * np.tanh(C_new)
            ys.append(h @ W_y.T + b_y)
        return {"outputs": np.stack(ys, 1), "final_hidden_state": h, "final_cell_state": C_new}
- problem: lstm-full-network
  bug: 'Line 8: the states are not reset between sequences.'
  code: |
    import numpy as np

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        s = lambda z: 1 / (1 + np.exp(-z))
        B, T, D = X.shape
        outputs = np.zeros((B, T, len(b_y)))
        hs, cs = [], []
        h, c = np.zeros(len(b_f)), np.zeros(len(b_f))
        for b in range(B):
            for t in range(T):
                u = np.concatenate([h, X[b, t]])
                c = s(W_f @ u + b_f) * c + s(W_i @ u + b_i) * np.tanh(W_c @ u + b_c)
                h = s(W_o @ u + b_o) * np.tanh(c)
                outputs[b, t] = W_y @ h + b_y
            hs.append(h)
            cs.append(c)
        return {"outputs": outputs, "final_hidden_state": np.array(hs), "final_cell_state": np.array(cs)}
- problem: r2-score
  bug: 'Line 8: the mean is that of the predictions.'
  code: |
    import numpy as np

    def r2_score(y_true, y_pred):
        y, p = np.array(y_true), np.array(y_pred)
        if np.all(y == y[0]):
            return float(np.all(p == y))
        ss_res = ((y - p) ** 2).sum()
        ss_tot = ((y - p.mean()) ** 2).sum()
        return 1 - ss_res / ss_tot
- problem: r2-score
  bug: 'Line 8: equal targets always give 0.0.'
  code: |
    def r2_score(y_true, y_pred):
        mean = sum(y_true) / len(y_true)
        num = den = 0
        for t, p in zip(y_true, y_pred):
            num += (t - p) ** 2
            den += (t - mean) ** 2
        if den == 0:
            return 0.0
        return 1 - num / den
- problem: metrics-f1-micro
  bug: 'Line 6: classes that are only predicted are left out.'
  code: |
    import numpy as np

    def f1_micro(y_true, y_pred):
        t, p = np.array(y_true), np.array(y_pred)
        tp = fp = fn = 0
        for c in np.unique(t):
            tp += np.sum((t == c) & (p == c))
            fp += np.sum((t != c) & (p == c))
            fn += np.sum((t == c) & (p != c))
        return 2 * tp / (2 * tp + fp + fn)
- problem: metrics-f1-micro
  bug: 'Line 6: 0/0 when nothing is right.'
  code: |
    def f1_micro(y_true, y_pred):
        TP = sum(1 for a, b in zip(y_true, y_pred) if a == b)
        FP = FN = len(y_true) - TP
        precision = TP / (TP + FP)
        recall = TP / (TP + FN)
        return 2 * precision * recall / (precision + recall)
- problem: metrics-f1-micro
  bug: 'Line 5: two lists are compared as wholes.'
  code: |
    import numpy as np

    def f1_micro(y_true, y_pred):
        # micro F1 is just accuracy
        return float(np.mean(y_true == y_pred))
- problem: precision-recall-at-k
  bug: 'Line 2: relevant is cut to k as well.'
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        hits = len(set(recommended[:k]) & set(relevant[:k]))
        return [hits / k, hits / len(relevant)]
- problem: precision-recall-at-k
  bug: 'Line 3: the loop skips the first item. Line 7: recall divides by the number recommended.'
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        hits = 0
        for rank in range(1, k):
            if recommended[rank] in relevant:
                hits += 1
        precision = hits / k
        recall = hits / len(recommended)
        return [precision, recall]
- problem: remove-stopwords
  bug: 'Line 5: items are removed from the list being looped over.'
  code: |
    def remove_stopwords(tokens, stopwords):
        words = list(tokens)
        for w in words:
            if w in stopwords:
                words.remove(w)
        return words
- problem: remove-stopwords
  bug: 'Line 3: tokens are lower-cased before the test.'
  code: |
    def remove_stopwords(tokens, stopwords):
        stop = set(stopwords)
        return [t for t in tokens if t.lower() not in stop]
- problem: word-count-dict
  bug: 'Line 4: update overwrites the counts of earlier sentences.'
  code: |
    def word_count_dict(sentences):
        counts = {}
        for sent in sentences:
            counts.update({w: sent.count(w) for w in sent})
        return counts
- problem: word-count-dict
  bug: 'Line 8: a new word starts at 0.'
  code: |
    def word_count_dict(sentences):
        freq = dict()
        for sentence in sentences:
            for word in sentence:
                if word in freq:
                    freq[word] += 1
                else:
                    freq[word] = 0
        return freq
- problem: bag-of-words
  bug: 'Line 4: the counts are floats.'
  code: |
    import numpy as np

    def bag_of_words_vector(tokens, vocab):
        vec = np.zeros(len(vocab))
        for tok in tokens:
            if tok in vocab:
                vec[vocab.index(tok)] += 1
        return vec
- problem: bag-of-words
  bug: 'Line 6: the word at index 0 is never counted.'
  code: |
    def bag_of_words_vector(tokens, vocab):
        index = {w: i for i, w in enumerate(vocab)}
        bag = [0] * len(vocab)
        for t in tokens:
            i = index.get(t)
            if i:
                bag[i] += 1
        return bag
- problem: gradient-descent-quadratic
  bug: 'Line 4: the slope is always taken at x0.'
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        x = float(x0)
        for _ in range(steps):
            grad = 2 * a * x0 + b
            x -= lr * grad
        return x
- problem: gradient-descent-quadratic
  bug: 'Line 5: the derivative lacks its brackets.'
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        x = x0
        n = 0
        while n < steps:
            x = x - lr * 2 * a * x + b
            n += 1
        return float(x)
- problem: gradient-descent-quadratic
  bug: 'Line 2: the derivative lacks its 2. Line 6: one step too few is taken.'
  code: |
    def slope(a, b, x):
        return a * x + b

    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        history = [float(x0)]
        for i in range(1, steps):
            history.append(history[-1] - lr * slope(a, b, history[-1]))
        return history[-1]
- problem: adagrad-optimizer
  bug: 'Line 6: eps is outside the root.'
  code: |
    import numpy as np

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        w, g, G = map(np.array, (w, g, G))
        G = G + g * g
        w = w - lr * g / (np.sqrt(G) + eps)
        return {"new_w": w, "new_G": G}
- problem: adagrad-optimizer
  bug: 'Line 7: the step uses the old sum.'
  code: |
    import math

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        new_w, new_G = [], []
        for i in range(len(w)):
            new_G.append(G[i] + g[i] ** 2)
            new_w.append(w[i] - lr * g[i] / math.sqrt(G[i] + eps))
        return {"new_w": new_w, "new_G": new_G}
- problem: rmsprop-optimizer
  bug: 'Line 6: a list is multiplied by a float.'
  code: |
    import numpy as np

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        w = np.array(w)
        g = np.array(g)
        s = beta * s + (1 - beta) * g ** 2
        w = w - lr * g / np.sqrt(s + eps)
        return w, s
- problem: rmsprop-optimizer
  bug: 'Line 2: beta and 1 - beta are swapped.'
  code: |
    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        avg = [(1 - beta) * si + beta * gi ** 2 for si, gi in zip(s, g)]
        weights = [wi - lr * gi / (ai + eps) ** 0.5 for wi, gi, ai in zip(w, g, avg)]
        return weights, avg
- problem: adam-step
  bug: 'Line 7: the corrected averages are returned.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.array(grad, dtype=float)
        m = beta1 * np.array(m) + (1 - beta1) * g
        v = beta2 * np.array(v) + (1 - beta2) * g ** 2
        m /= 1 - beta1 ** t
        v /= 1 - beta2 ** t
        return np.array(param) - lr * m / (np.sqrt(v) + eps), m, v
- problem: adam-step
  bug: 'Line 8: the corrections multiply by t instead of raising to it.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = [np.asarray(a, float) for a in (param, grad, m, v)]
        m_new = beta1 * m + (1 - beta1) * grad
        v_new = beta2 * v + (1 - beta2) * np.square(grad)
        # bias correction
        m_hat = m_new / (1 - beta1 * t)
        v_hat = v_new / (1 - beta2 * t)
        step = lr * m_hat / (np.sqrt(v_hat) + eps)
        return param - step, m_new, v_new
- problem: adam-step
  bug: 'Line 4: t is raised by 1. Line 10: eps is under the root.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        t += 1
        grad = np.array(grad)
        first = np.multiply(beta1, m) + (1 - beta1) * grad
        second = np.multiply(beta2, v) + (1 - beta2) * grad * grad
        mh = first / (1 - pow(beta1, t))
        vh = second / (1 - pow(beta2, t))
        param = param - lr * mh / np.sqrt(vh + eps)
        return (param, first, second)
- problem: adamw-optimizer
  bug: 'Line 8: the decay uses the weights after the step.'
  code: |
    import numpy as np

    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        w, m, v, g = np.array(w), np.array(m), np.array(v), np.array(grad)
        m = beta1 * m + (1 - beta1) * g
        v = beta2 * v + (1 - beta2) * g ** 2
        w -= lr * m / (np.sqrt(v) + eps)
        w -= lr * weight_decay * w
        return {"new_w": w, "new_m": m, "new_v": v}
- problem: adamw-optimizer
  bug: 'Line 6: the decay lacks the learning rate.'
  code: |
    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        res = {"new_w": [], "new_m": [], "new_v": []}
        for wi, mi, vi, gi in zip(w, m, v, grad):
            mi = beta1 * mi + (1 - beta1) * gi
            vi = beta2 * vi + (1 - beta2) * gi * gi
            res["new_w"].append(wi - lr * mi / (vi ** 0.5 + eps) - weight_decay * wi)
            res["new_m"].append(mi)
            res["new_v"].append(vi)
        return res
- problem: expected-value
  bug: 'Line 4: the sum is compared with 1 exactly.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p) or sum(p) != 1:
            raise ValueError("bad input")
        return float(np.dot(x, p))
- problem: expected-value
  bug: 'Line 4: a sum below 1 is let through.'
  code: |
    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if sum(p) - 1 > 1e-6:
            raise ValueError("p must sum to 1")
        ev = 0.0
        for value, prob in zip(x, p):
            ev += value * prob
        return ev
- problem: expected-value
  bug: 'Line 7: the error is returned, not raised.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        x, p = np.array(x), np.array(p)
        ok = x.shape == p.shape and abs(p.sum() - 1) <= 1e-6
        if not ok:
            return ValueError("invalid distribution")
        return (x * p).sum()
- problem: entropy
  bug: 'Line 6: bincount gives zeros for absent labels, and 0 log 0 is NaN.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        p = np.bincount(y) / len(y)
        return -np.sum(p * np.log2(p))
- problem: entropy
  bug: 'Line 5: the loop is over samples, not classes.'
  code: |
    from math import log2

    def entropy_node(y):
        H = 0.0
        for c in y:
            share = y.count(c) / len(y)
            H -= share * log2(share)
        return H
- problem: entropy
  bug: 'Line 7: the logarithm is the natural one.'
  code: |
    from collections import Counter
    import math

    def entropy_node(y):
        n = len(y)
        probs = [c / n for c in Counter(y).values()]
        return -sum(p * math.log(p) for p in probs)
- problem: binomial-pmf-cdf
  bug: 'Line 6: the cdf leaves out k.'
  code: |
    from math import comb

    def binomial_pmf_cdf(n, p, k):
        def pmf(i):
            return comb(n, i) * p ** i * (1 - p) ** (n - i)
        return {"pmf": pmf(k), "cdf": float(sum(pmf(i) for i in range(k)))}
- problem: binomial-pmf-cdf
  bug: 'Line 4: NumPy''s product overflows for large n.'
  code: |
    import numpy as np

    def fact(m):
        return np.prod(np.arange(1, m + 1))

    def binomial_pmf_cdf(n, p, k):
        terms = []
        for j in range(k + 1):
            ways = fact(n) / (fact(j) * fact(n - j))
            terms.append(ways * p ** j * (1 - p) ** (n - j))
        return {"pmf": float(terms[-1]), "cdf": float(sum(terms))}
- problem: binomial-pmf-cdf
  bug: 'Line 7: the failures'' exponent uses k, not i.'
  code: |
    import math

    def binomial_pmf_cdf(n, p, k):
        cdf = 0.0
        for i in range(0, k + 1):
            c = math.factorial(n) // (math.factorial(i) * math.factorial(n - i))
            pmf = c * p ** i * (1 - p) ** (n - k)
            cdf += pmf
        return {"pmf": pmf, "cdf": cdf}
- problem: td-value-update
  bug: 'Line 2: V is changed in place.'
  code: |
    def td_value_update(V, s, r, s_next, alpha, gamma):
        new_V = V
        target = r + gamma * V[s_next]
        new_V[s] += alpha * (target - V[s])
        return new_V
- problem: td-value-update
  bug: 'Line 5: the error does not subtract the old estimate.'
  code: |
    import numpy as np

    def td_value_update(V, s, r, s_next, alpha, gamma):
        table = np.array(V, dtype=float)
        td_error = r + gamma * table[s_next]
        table[s] = table[s] + alpha * td_error
        return table
- problem: value-iteration-step
  bug: 'Line 4: the best value starts at 0.'
  code: |
    def value_iteration_step(values, transitions, rewards, gamma):
        new = []
        for s in range(len(values)):
            best = 0.0
            for a in range(len(rewards[s])):
                q = rewards[s][a] + gamma * sum(p * v for p, v in zip(transitions[s][a], values))
                best = max(best, q)
            new.append(best)
        return new
- problem: value-iteration-step
  bug: 'Line 6: the maximum is over states.'
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        P, R, V = np.array(transitions), np.array(rewards), np.array(values)
        Q = R + gamma * (P @ V)
        return Q.max(axis=0)
- problem: value-iteration-step
  bug: 'Line 6: later states see earlier states'' new values.'
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        V = np.array(values)
        for s, (Ps, Rs) in enumerate(zip(transitions, rewards)):
            V[s] = np.max(Rs + gamma * np.dot(Ps, V))
        return V
- problem: resnet-identity-block
  bug: 'Line 9: F goes through a ReLU before the sum.'
  code: |
    import numpy as np

    def relu(z):
        return np.maximum(z, 0)

    def identity_block(x, W1, W2):
        x, W1, W2 = np.array(x), np.array(W1), np.array(W2)
        out = relu(x @ W1.T)
        out = relu(out @ W2.T)
        return relu(out + x)
- problem: resnet-identity-block
  bug: 'Line 4: .T is used on a list.'
  code: |
    import numpy as np

    def identity_block(x, W1, W2):
        hidden = np.maximum(0, np.dot(x, W1.T))
        F = np.dot(hidden, W2.T)
        return np.maximum(0, x + F)
- problem: resnet-conv-block
  bug: 'Line 6: the projection is skipped where the shapes fit.'
  code: |
    import numpy as np

    def conv_block(x, W1, W2, Ws):
        x = np.array(x)
        F = np.maximum(x @ W1, 0) @ W2
        shortcut = x if x.shape == F.shape else x @ Ws
        return np.maximum(shortcut + F, 0)
- problem: resnet-conv-block
  bug: 'Line 8: the last ReLU is missing.'
  code: |
    import numpy as np

    def conv_block(x, W1, W2, Ws):
        h = np.matmul(x, W1)
        h[h < 0] = 0
        main = np.matmul(h, W2)
        skip = np.matmul(x, Ws)
        return main + skip
- problem: resnet-bottleneck
  bug: 'Line 4: Ws is made an array before the test for None.'
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        x, W1, W2, W3, Ws = [np.array(a) for a in (x, W1, W2, W3, Ws)]
        relu = lambda z: np.maximum(z, 0)
        F = relu(relu(x @ W1) @ W2) @ W3
        s = x if Ws is None else x @ Ws
        return relu(s + F)
- problem: resnet-bottleneck
  bug: 'Line 8: the ReLU after W2 is missing.'
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        identity = np.array(x)
        if Ws is not None:
            identity = identity.dot(Ws)
        narrow = np.dot(x, W1).clip(min=0)
        middle = narrow.dot(W2)
        wide = middle.dot(W3)
        return (wide + identity).clip(min=0)
- problem: resnet-skip-connection
  bug: 'Line 3: 1 is added to every entry instead of the identity.'
  code: |
    def compute_gradient_with_skip(gradients_F, x):
        for J in gradients_F:
            x = x @ (1 + J)
        return x

    def compute_gradient_without_skip(gradients_F, x):
        for J in gradients_F:
            x = x @ J
        return x
- problem: resnet-skip-connection
  bug: 'Line 6: the list is walked backwards.'
  code: |
    import numpy as np

    def chain(mats, x):
        grad = x.copy()
        # backprop goes from last to first
        for M in reversed(mats):
            grad = grad.dot(M)
        return grad

    def compute_gradient_with_skip(gradients_F, x):
        I = np.eye(len(x))
        return chain([I + J for J in gradients_F], x)

    def compute_gradient_without_skip(gradients_F, x):
        return chain(gradients_F, x)
- problem: resnet-batch-norm
  bug: 'Line 4: the statistics are taken over each row.'
  code: |
    import numpy as np

    def bn(z, g, b):
        mu = z.mean(axis=-1, keepdims=True)
        var = z.var(axis=-1, keepdims=True)
        return np.array(g) * (z - mu) / np.sqrt(var + 1e-5) + b

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x = np.array(x)
        if mode == "post":
            h = np.maximum(0, bn(x @ W1, gamma1, beta1))
            y = np.maximum(0, x + bn(h @ W2, gamma2, beta2))
        else:
            h = np.maximum(0, bn(x, gamma1, beta1)) @ W1
            y = x + np.maximum(0, bn(h, gamma2, beta2)) @ W2
        return {"output": y, "mode": mode}
- problem: resnet-batch-norm
  bug: 'Line 15: a ReLU follows the sum in pre mode too.'
  code: |
    import numpy as np

    def relu(z):
        return np.where(z > 0, z, 0.0)

    def norm(z, gamma, beta):
        return (z - np.mean(z, 0)) / (np.var(z, 0) + 1e-5) ** 0.5 * gamma + beta

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x = np.asarray(x)
        if mode == "pre":
            F = relu(norm(relu(norm(x, gamma1, beta1)).dot(W1), gamma2, beta2)).dot(W2)
        else:
            F = norm(relu(norm(x.dot(W1), gamma1, beta1)).dot(W2), gamma2, beta2)
        return {"output": relu(x + F), "mode": mode}
- problem: resnet-full-network
  bug: 'Line 8: the second shortcut reads a, not b.'
  code: |
    import numpy as np

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        def relu(z):
            return np.maximum(z, 0)
        a = relu(np.array(x) @ conv1)
        b = relu(a + relu(a @ W1_b1) @ W2_b1)
        c = relu(a @ Ws_b2 + relu(b @ W1_b2) @ W2_b2)
        return c @ fc
- problem: resnet-full-network
  bug: 'Line 4: the identity block transposes its weights. Line 10: the stem lacks its ReLU.'
  code: |
    import numpy as np

    def identity_block(x, W1, W2):
        return np.maximum(0, x + np.maximum(0, x @ np.array(W1).T) @ np.array(W2).T)

    def conv_block(x, W1, W2, Ws):
        return np.maximum(0, x @ Ws + np.maximum(0, x @ W1) @ W2)

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        out = np.dot(x, conv1)
        out = identity_block(out, W1_b1, W2_b1)
        out = conv_block(out, W1_b2, W2_b2, Ws_b2)
        return np.dot(out, fc)
- problem: rnn-cell
  bug: 'Line 5: W_hh is not transposed.'
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        from_input = x_t @ W_xh.T
        from_state = h_prev @ W_hh
        return np.tanh(from_input + from_state + b_h)
- problem: rnn-cell
  bug: 'Line 6: the bias is outside the tanh.'
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        rows = []
        for x, h in zip(x_t, h_prev):
            rows.append(np.tanh(W_xh.dot(x) + W_hh.dot(h)) + b_h)
        return np.array(rows)
- problem: rnn-hidden-state
  bug: 'Line 4: the shape is not a tuple.'
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        return np.zeros(batch_size, hidden_dim)
- problem: rnn-hidden-state
  bug: 'Line 4: the zeros are ints.'
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        rows = [[0 for _ in range(hidden_dim)] for _ in range(batch_size)]
        return np.array(rows)
- problem: rnn-forward-sequence
  bug: 'Line 10: reshape is used where the axes must be swapped.'
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        B, T, D = X.shape
        h = h_0
        states = []
        for t in range(T):
            h = np.tanh(X[:, t] @ W_xh.T + h @ W_hh.T + b_h)
            states.append(h)
        states = np.array(states).reshape(B, T, -1)
        return {"hidden_states": states, "final_hidden_state": h}
- problem: rnn-forward-sequence
  bug: 'Line 9: every step starts from h_0.'
  code: |
    import numpy as np

    def step(x, h, W_xh, W_hh, b):
        return np.tanh(np.dot(x, W_xh.T) + np.dot(h, W_hh.T) + b)

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        H = np.zeros((X.shape[0], X.shape[1], h_0.shape[1]))
        for t in range(X.shape[1]):
            H[:, t, :] = step(X[:, t, :], h_0, W_xh, W_hh, b_h)
        return {"hidden_states": H, "final_hidden_state": H[:, -1, :]}
- problem: rnn-forward-sequence
  bug: 'Line 4: h_0 is among the states. Line 8: the final state is the last sequence''s states.'
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        hs = [h_0]
        for x in X.transpose(1, 0, 2):
            hs.append(np.tanh(x @ W_xh.T + hs[-1] @ W_hh.T + b_h))
        all_h = np.stack(hs, axis=1)
        return {"hidden_states": all_h, "final_hidden_state": all_h[-1]}
- problem: rnn-bptt
  bug: 'Line 4: h_t goes through the tanh again.'
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        dz = dh_next * (1 - np.tanh(h_t) ** 2)
        return {"dh_prev": dz @ W_hh, "dx": dz @ W_xh, "dW_hh": dz.T @ h_prev,
                "dW_xh": dz.T @ x_t, "db_h": dz.sum(axis=0)}
- problem: rnn-bptt
  bug: 'Line 9: dW_hh is transposed.'
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        dtanh = (1 - h_t * h_t) * dh_next
        grads = {}
        grads["dx"] = np.dot(dtanh, W_xh)
        grads["dh_prev"] = np.dot(dtanh, W_hh)
        grads["dW_xh"] = np.dot(dtanh.T, x_t)
        grads["dW_hh"] = np.dot(h_prev.T, dtanh)
        grads["db_h"] = np.sum(dtanh, 0)
        return grads
- problem: rnn-vanishing-gradients
  bug: 'Line 4: the norm is the Frobenius norm.'
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        s = np.linalg.norm(W_hh)
        return [s ** k for k in range(T)]
- problem: rnn-vanishing-gradients
  bug: 'Line 4: the largest eigenvalue is used. Line 8: the list starts at s, not 1.'
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        s = max(abs(np.linalg.eigvals(W_hh)))
        g = 1.0
        bounds = []
        for _ in range(T):
            g *= s
            bounds.append(g)
        return bounds
- problem: rnn-full-network
  bug: 'Line 8: the output is read from the old state.'
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        h_prev = h_0
        ys = []
        for t in range(X.shape[1]):
            h = np.tanh(X[:, t] @ W_xh.T + h_prev @ W_hh.T + b_h)
            ys.append(h_prev @ W_hy.T + b_y)
            h_prev = h
        return {"outputs": np.stack(ys, axis=1), "final_hidden_state": h}
- problem: rnn-full-network
  bug: 'Line 9: time is along axis 0 of the outputs.'
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        proj = X.dot(W_xh.T) + b_h
        state, states = h_0, []
        for t in range(proj.shape[1]):
            state = np.tanh(proj[:, t] + state.dot(W_hh.T))
            states.append(state)
        Y = np.array(states).dot(W_hy.T) + b_y
        print("Y", Y.shape)
        return {"outputs": Y, "final_hidden_state": state}
- problem: pad-sequences
  bug: 'Line 4: max_len=0 is taken for None.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not max_len:
            max_len = max((len(s) for s in seqs), default=0)
        out = np.full((len(seqs), max_len), pad_value)
        for i, s in enumerate(seqs):
            s = s[:max_len]
            out[i, :len(s)] = s
        return out
- problem: pad-sequences
  bug: 'Line 7: long sequences are not cut.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if len(seqs) == 0:
            return np.zeros((0, 0), dtype=int)
        L = max(map(len, seqs)) if max_len is None else max_len
        rows = [s + [pad_value] * (L - len(s)) for s in seqs]
        return np.array(rows, dtype=int)
- problem: pad-sequences
  bug: 'Line 5: max fails for no sequences. Line 6: pad_value is ignored.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max([len(s) for s in seqs])
        batch = np.zeros((len(seqs), max_len), dtype=np.int64)
        for r in range(len(seqs)):
            for c in range(min(max_len, len(seqs[r]))):
                batch[r][c] = seqs[r][c]
        return batch
- problem: positional-encoding
  bug: 'Line 8: the cosines don''t fit for an odd d_model.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        angles = pos / base ** (np.arange(0, d_model, 2) / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(angles)
        pe[:, 1::2] = np.cos(angles)
        return pe
- problem: positional-encoding
  bug: 'Line 8: the exponent uses the column, not the pair.'
  code: |
    import math

    def positional_encoding(seq_len, d_model, base=10000.0):
        table = []
        for p in range(seq_len):
            row = []
            for i in range(d_model):
                angle = p / base ** (2 * i / d_model)
                row.append(math.sin(angle) if i % 2 == 0 else math.cos(angle))
            table.append(row)
        return table
- problem: positional-encoding
  bug: 'Line 5: base is fixed at 10000.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        cols = np.arange(d_model)
        freq = np.exp(-np.log(10000.0) * (cols - cols % 2) / d_model)
        A = np.outer(np.arange(seq_len), freq)
        return np.where(cols % 2, np.cos(A), np.sin(A))
- problem: mean-median-mode
  bug: 'Line 3: the result of sorted is thrown away.'
  code: |
    def mean_median_mode(x):
        n = len(x)
        sorted(x)
        if n % 2:
            median = x[n // 2]
        else:
            median = (x[n // 2 - 1] + x[n // 2]) / 2
        return {"mean": sum(x) / n, "median": median, "mode": max(x, key=x.count)}
- problem: mean-median-mode
  bug: 'Line 5: the mode is the count, not the value.'
  code: |
    import numpy as np

    def mean_median_mode(x):
        values, counts = np.unique(x, return_counts=True)
        mode = float(counts.max())
        return {"mean": np.mean(x), "median": np.median(x), "mode": mode}
- problem: mean-median-mode
  bug: 'Line 3: an even count takes the upper middle. Line 7: max of the dict is its largest key.'
  code: |
    def mean_median_mode(x):
        ordered = sorted(x)
        mid = ordered[len(x) // 2]
        seen = {}
        for v in x:
            seen[v] = seen.get(v, 0) + 1
        common = max(seen)
        return {"mean": sum(x) / len(x), "median": mid, "mode": common}
- problem: covariance-matrix
  bug: 'Line 4: np.cov gives no matrix for one feature.'
  code: |
    import numpy as np

    def covariance_matrix(X):
        return np.cov(np.array(X), rowvar=False)
- problem: covariance-matrix
  bug: 'Line 5: the mean of all entries is subtracted.'
  code: |
    import numpy as np

    def covariance_matrix(X):
        data = np.array(X, dtype=float)
        dev = data - np.mean(data)
        return dev.T.dot(dev) / (data.shape[0] - 1)
- problem: covariance-matrix
  bug: 'Line 8: N - 1 lacks its brackets.'
  code: |
    def covariance_matrix(X):
        N, D = len(X), len(X[0])
        means = [sum(r[j] for r in X) / N for j in range(D)]
        C = [[0.0] * D for _ in range(D)]
        for j in range(D):
            for k in range(D):
                s = sum((r[j] - means[j]) * (r[k] - means[k]) for r in X)
                C[j][k] = s / N - 1
        return C
- problem: t-test-one-sample
  bug: 'Line 4: np.std divides by N.'
  code: |
    import numpy as np

    def t_test_one_sample(x, mu0):
        se = np.std(x) / np.sqrt(len(x))
        return (np.mean(x) - mu0) / se
- problem: t-test-one-sample
  bug: 'Line 7: the standard error lacks its brackets.'
  code: |
    import math

    def t_test_one_sample(x, mu0):
        n = len(x)
        m = sum(x) / n
        s = math.sqrt(sum((v - m) ** 2 for v in x) / (n - 1))
        t = (m - mu0) / s / math.sqrt(n)
        return t
- problem: logistic-regression
  bug: 'Line 5: w is a column, so p - y broadcasts to a matrix.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.zeros((D, 1))
        b = 0.0
        for _ in range(steps):
            p = 1 / (1 + np.exp(-(X @ w + b)))
            w -= lr * X.T @ (p - y) / N
            b -= lr * np.mean(p - y)
        return w, b
- problem: logistic-regression
  bug: 'Line 11: the bias gradient is not divided by N.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights, bias = np.zeros(X.shape[1]), 0.0
        for epoch in range(steps):
            error = sigmoid(X.dot(weights) + bias) - y
            dw = X.T.dot(error) / len(y)
            db = error.sum()
            weights = weights - lr * dw
            bias = bias - lr * db
        return weights, bias
- problem: logistic-regression
  bug: 'Line 7: the minus sign does not reach the bias.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        w = np.zeros(len(X[0]))
        b = 0
        for i in range(steps):
            pred = 1 / (1 + np.exp(-np.dot(X, w) + b))
            w += lr * np.mean((y - pred)[:, None] * X, axis=0)
            b += lr * np.mean(y - pred)
        return w, float(b)
- problem: dropout
  bug: 'Line 6: elements are kept with probability p.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.array(x, dtype=float)
        rng = rng or np.random.default_rng()
        keep = rng.random(x.shape) < p
        pattern = keep / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 9: the returned pattern is not scaled.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random
        arr = np.asarray(x)
        mask = rng.binomial(1, 1 - p, size=arr.shape).astype(float)
        out = arr * mask / (1 - p)
        return out, mask
- problem: dropout
  bug: 'Line 5: rng is ignored.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.array(x)
        noise = np.random.rand(*x.shape)
        pattern = np.where(noise < p, 0.0, 1 / (1 - p))
        return pattern * x, pattern
- problem: transformers-tokenization
  bug: 'Line 14: encode does not lower-case.'
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token, self.unk_token = "<PAD>", "<UNK>"
            self.bos_token, self.eos_token = "<BOS>", "<EOS>"

        def build_vocab(self, texts):
            words = sorted({w for t in texts for w in t.lower().split()})
            every = [self.pad_token, self.unk_token, self.bos_token, self.eos_token] + words
            self.id_to_word = dict(enumerate(every))
            self.word_to_id = {w: i for i, w in enumerate(every)}
            self.vocab_size = len(every)

        def encode(self, text):
            return [self.word_to_id.get(w, 1) for w in text.split()]

        def decode(self, ids):
            return " ".join(self.id_to_word.get(i, "<UNK>") for i in ids)
- problem: transformers-tokenization
  bug: 'Line 10: words are numbered as they appear. Line 22: decode leaves a space at the end.'
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token = "<PAD>"
            self.unk_token = "<UNK>"
            self.bos_token = "<BOS>"
            self.eos_token = "<EOS>"

        def build_vocab(self, texts):
            self.word_to_id = {"<PAD>": 0, "<UNK>": 1, "<BOS>": 2, "<EOS>": 3}
            for word in " ".join(texts).lower().split():
                if word not in self.word_to_id:
                    self.word_to_id[word] = len(self.word_to_id)
            self.id_to_word = {v: k for k, v in self.word_to_id.items()}
            self.vocab_size = len(self.word_to_id)

        def encode(self, text):
            return [self.word_to_id[w] if w in self.word_to_id else 1 for w in text.lower().split()]

        def decode(self, ids):
            s = ""
            for i in ids:
                s += self.id_to_word.get(i, self.unk_token) + " "
            return s
- problem: transformers-multi-head-attention
  bug: 'Line 8: the scores are scaled by the root of D, not d.'
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        B, S, D = Q.shape
        def split(a):
            return a.reshape(B, S, num_heads, -1).transpose(0, 2, 1, 3)
        q, k, v = split(Q @ W_q), split(K @ W_k), split(V @ W_v)
        scores = q @ k.transpose(0, 1, 3, 2) / np.sqrt(D)
        w = np.exp(scores)
        w /= w.sum(-1, keepdims=True)
        return (w @ v).transpose(0, 2, 1, 3).reshape(B, S, D) @ W_o
- problem: transformers-multi-head-attention
  bug: 'Line 4: the softmax is over the queries.'
  code: |
    import numpy as np

    def softmax(s):
        e = np.exp(s - s.max(axis=1, keepdims=True))
        return e / e.sum(axis=1, keepdims=True)

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        qs = np.split(Q @ W_q, num_heads, axis=2)
        ks = np.split(K @ W_k, num_heads, axis=2)
        vs = np.split(V @ W_v, num_heads, axis=2)
        heads = []
        for q, k, v in zip(qs, ks, vs):
            att = softmax(q @ k.swapaxes(1, 2) / q.shape[2] ** 0.5)
            heads.append(att @ v)
        return np.concatenate(heads, axis=2) @ W_o
- problem: transformers-multi-head-attention
  bug: 'Line 12: the heads are merged without swapping the axes back.'
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        batch, seq, dim = Q.shape
        d = dim // num_heads
        Qh = Q.dot(W_q).reshape(batch, seq, num_heads, d)
        Kh = K.dot(W_k).reshape(batch, seq, num_heads, d)
        Vh = V.dot(W_v).reshape(batch, seq, num_heads, d)
        E = np.exp(np.einsum("bihd,bjhd->bhij", Qh, Kh) / np.sqrt(d))
        A = E / E.sum(axis=3, keepdims=True)
        context = np.einsum("bhij,bjhd->bhid", A, Vh)
        merged = context.reshape(batch, seq, dim)
        return merged.dot(W_o)
- problem: transformers-feed-forward
  bug: 'Line 2: Python''s max is used on an array.'
  code: |
    def feed_forward(x, W1, b1, W2, b2):
        hidden = max(0, x @ W1 + b1)
        return hidden @ W2 + b2
- problem: transformers-feed-forward
  bug: 'Line 7: b1 is added after the ReLU.'
  code: |
    import numpy as np

    def relu(z):
        return z * (z > 0)

    def feed_forward(x, W1, b1, W2, b2):
        h = relu(np.matmul(x, W1)) + b1
        y = np.matmul(h, W2) + b2
        return y
- problem: transformers-layer-normalization
  bug: 'Line 4: eps is outside the root.'
  code: |
    def layer_norm(x, gamma, beta, eps=1e-06):
        mean = x.mean(-1, keepdims=True)
        std = x.std(-1, keepdims=True)
        return gamma * (x - mean) / (std + eps) + beta
- problem: transformers-layer-normalization
  bug: 'Line 4: axis 1 is the last only for matrices.'
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        mu = np.mean(x, axis=1, keepdims=True)
        var = np.mean((x - mu) ** 2, axis=1, keepdims=True)
        x_norm = (x - mu) / np.sqrt(var + eps)
        return x_norm * gamma + beta
- problem: transformers-encoder-block
  bug: 'Line 14: the second residual adds x, not y.'
  code: |
    import numpy as np

    def ln(a):
        return (a - a.mean(-1, keepdims=True)) / np.sqrt(a.var(-1, keepdims=True) + 1e-6)

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        B, S, D = x.shape
        d = D // num_heads
        q, k, v = [(x @ W).reshape(B, S, num_heads, d).swapaxes(1, 2) for W in (W_q, W_k, W_v)]
        e = np.exp(q @ k.swapaxes(2, 3) / np.sqrt(d))
        att = (e / e.sum(-1, keepdims=True) @ v).swapaxes(1, 2).reshape(B, S, D) @ W_o
        y = gamma1 * ln(x + att) + beta1
        ff = np.maximum(0, y @ W1 + b1) @ W2 + b2
        return gamma2 * ln(x + ff) + beta2
- problem: transformers-encoder-block
  bug: 'Line 15: W_o is never applied.'
  code: |
    import numpy as np

    def layer_norm(x, g, b):
        c = x - np.mean(x, axis=2, keepdims=True)
        return g * c / np.sqrt(np.mean(c * c, axis=2, keepdims=True) + 1e-6) + b

    def attention(x, W_q, W_k, W_v, W_o, n):
        d = x.shape[2] // n
        out = np.zeros_like(x)
        for h in range(n):
            cols = slice(h * d, (h + 1) * d)
            q, k, v = x @ W_q[:, cols], x @ W_k[:, cols], x @ W_v[:, cols]
            p = np.exp(q @ k.transpose(0, 2, 1) / d ** 0.5)
            out[:, :, cols] = (p / p.sum(axis=2, keepdims=True)) @ v
        return out

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        x = layer_norm(x + attention(x, W_q, W_k, W_v, W_o, num_heads), gamma1, beta1)
        return layer_norm(x + np.maximum(x @ W1 + b1, 0) @ W2 + b2, gamma2, beta2)
- problem: vae-encoder
  bug: 'Line 6: the logarithm is taken of what is already a log-variance.'
  code: |
    import numpy as np

    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        mu = x @ W_mu + b_mu
        var = x @ W_logvar + b_logvar
        return {"mu": mu, "log_var": np.log(var ** 2)}
- problem: vae-encoder
  bug: 'Line 4: the key is logvar, not log_var.'
  code: |
    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        out = {}
        out["mu"] = x.dot(W_mu) + b_mu
        out["logvar"] = x.dot(W_logvar) + b_logvar
        return out
- problem: vae-reparameterization
  bug: 'Line 4: the exponential is halved, not the exponent.'
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        sigma = np.exp(log_var) / 2
        return mu + sigma * epsilon
- problem: vae-reparameterization
  bug: 'Line 4: math.exp is given an array.'
  code: |
    import math

    def reparameterize(mu, log_var, epsilon):
        std = math.exp(0.5 * log_var)
        z = epsilon * std + mu
        return z
- problem: vae-decoder
  bug: 'Line 8: the sigmoid is missing.'
  code: |
    import numpy as np

    def sigmoid(a):
        return 1 / (1 + np.exp(-a))

    def vae_decoder(z, W_dec, b_dec):
        x_hat = z @ W_dec + b_dec
        return x_hat
- problem: vae-decoder
  bug: 'Line 4: the product is elementwise. Line 5: the denominator has a minus.'
  code: |
    import numpy as np

    def vae_decoder(z, W_dec, b_dec):
        a = z * W_dec + b_dec
        return 1 / (1 - np.e ** (-a))
- problem: vae-kl-divergence
  bug: 'Line 5: the mean is over the latents too.'
  code: |
    import numpy as np

    def kl_divergence(mu, log_var):
        kl = -0.5 * (1 + log_var - mu ** 2 - np.exp(log_var))
        return float(np.mean(kl))
- problem: vae-kl-divergence
  bug: 'Line 10: the sum is divided by L, not B.'
  code: |
    import math

    def kl_divergence(mu, log_var):
        B, L = mu.shape
        total = 0
        for i in range(B):
            for j in range(L):
                v = log_var[i, j]
                total += (mu[i, j] ** 2 + math.exp(v) - 1 - v) / 2
        return total / L
- problem: vae-elbo-loss
  bug: 'Line 4: the squared error is averaged over the features.'
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        rec = np.mean((x - reconstruction) ** 2)
        kl = np.mean(0.5 * np.sum(mu ** 2 + np.exp(log_var) - 1 - log_var, axis=1))
        return {"total_loss": rec + kl, "reconstruction_loss": rec, "kl_loss": kl}
- problem: vae-elbo-loss
  bug: 'Line 6: the KL term has the wrong sign.'
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        n = x.shape[0]
        mse = np.square(reconstruction - x).sum() / n
        kld = 0.5 * (1 + log_var - np.square(mu) - np.exp(log_var)).sum() / n
        return dict(total_loss=float(mse + kld), reconstruction_loss=float(mse), kl_loss=float(kld))
- problem: vae-full-network
  bug: 'Line 6: the noise is stretched by the variance.'
  code: |
    import numpy as np

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        mu = x @ W_mu + b_mu
        log_var = x @ W_logvar + b_logvar
        z = mu + np.exp(log_var) * epsilon
        recon = 1 / (1 + np.exp(-(z @ W_dec + b_dec)))
        return {"reconstruction": recon, "mu": mu, "log_var": log_var, "z": z}
- problem: vae-full-network
  bug: 'Line 10: the means are decoded, not the codes.'
  code: |
    import numpy as np

    def linear(a, W, b):
        return np.dot(a, W) + b

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        m = linear(x, W_mu, b_mu)
        v = linear(x, W_logvar, b_logvar)
        code = m + np.sqrt(np.exp(v)) * epsilon
        logits = linear(m, W_dec, b_dec)
        return {"mu": m, "log_var": v, "z": code, "reconstruction": 1 / (1 + np.exp(-logits))}
- problem: global-avg-pooling
  bug: 'Line 2: axes 1 and 2 are right only for one image.'
  code: |
    def global_avg_pool(x):
        return x.mean(axis=(1, 2))
- problem: global-avg-pooling
  bug: 'Line 8: squeeze also drops N or C where it is 1.'
  code: |
    import numpy as np

    def global_avg_pool(x):
        if x.ndim == 3:
            x = x[np.newaxis]
        N, C, H, W = x.shape
        pooled = x.reshape(N, C, H * W).sum(axis=2) / (H * W)
        return pooled.squeeze()
- problem: iou-bounding-box
  bug: 'Line 4: two negative overlaps multiply to a positive area.'
  code: |
    def iou(box_a, box_b):
        w = min(box_a[2], box_b[2]) - max(box_a[0], box_b[0])
        h = min(box_a[3], box_b[3]) - max(box_a[1], box_b[1])
        inter = max(0, w * h)
        area = lambda b: (b[2] - b[0]) * (b[3] - b[1])
        union = area(box_a) + area(box_b) - inter
        return inter / union if union else 0.0
- problem: iou-bounding-box
  bug: 'Line 9: the union does not subtract the intersection.'
  code: |
    def iou(box_a, box_b):
        ax1, ay1, ax2, ay2 = box_a
        bx1, by1, bx2, by2 = box_b
        left, right = max(ax1, bx1), min(ax2, bx2)
        top, bottom = max(ay1, by1), min(ay2, by2)
        if right <= left or bottom <= top:
            return 0.0
        overlap = (right - left) * (bottom - top)
        union = (ax2 - ax1) * (ay2 - ay1) + (bx2 - bx1) * (by2 - by1)
        return overlap / union
- problem: iou-bounding-box
  bug: 'Line 7: a union of 0 is not guarded.'
  code: |
    import numpy as np

    def iou(box_a, box_b):
        a, b = np.array(box_a, float), np.array(box_b, float)
        inter = np.prod(np.clip(np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2]), 0, None))
        union = np.prod(a[2:] - a[:2]) + np.prod(b[2:] - b[:2]) - inter
        return float(inter / union)
- problem: anchor-box-generation
  bug: 'Line 2: the stride is rounded down.'
  code: |
    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        stride = image_size // feature_size
        boxes = []
        for i in range(feature_size):
            for j in range(feature_size):
                cx, cy = (j + 0.5) * stride, (i + 0.5) * stride
                for s in scales:
                    for r in aspect_ratios:
                        w, h = s * r ** 0.5, s / r ** 0.5
                        boxes.append([cx - w / 2, cy - h / 2, cx + w / 2, cy + h / 2])
        return boxes
- problem: anchor-box-generation
  bug: 'Line 7: x changes slowest, so the order is by column. Line 9: the full width is used on each side.'
  code: |
    from itertools import product
    from math import sqrt

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        centres = [(k + 0.5) * image_size / feature_size for k in range(feature_size)]
        anchors = []
        for x, y, s, r in product(centres, centres, scales, aspect_ratios):
            width, height = s * sqrt(r), s / sqrt(r)
            anchors.append([x - width, y - height, x + width, y + height])
        return anchors
- problem: vit-patch-embedding
  bug: 'Line 5: a plain reshape does not cut squares.'
  code: |
    def patch_embed(image, patch_size, W_proj, bias):
        B, H, W, C = image.shape
        P = patch_size
        image = image[:, :H // P * P, :W // P * P]
        patches = image.reshape(B, -1, P * P * C)
        return patches @ W_proj + bias
- problem: vit-patch-embedding
  bug: 'Line 5: leftover pixels are not dropped.'
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        tokens = []
        for top in range(0, image.shape[1], patch_size):
            for left in range(0, image.shape[2], patch_size):
                patch = image[:, top:top + patch_size, left:left + patch_size, :]
                tokens.append(patch.reshape(len(image), -1).dot(W_proj) + bias)
        return np.stack(tokens, axis=1)
- problem: vit-position-embedding
  bug: 'Line 6: pos_embed is indexed by the image.'
  code: |
    import numpy as np

    def add_position_embedding(patches, pos_embed):
        out = np.empty_like(patches)
        for b in range(len(patches)):
            out[b] = patches[b] + pos_embed[b]
        return out
- problem: vit-position-embedding
  bug: 'Line 2: every patch gets the first position''s vector.'
  code: |
    def add_position_embedding(patches, pos_embed):
        pos = pos_embed[:, 0]  # drop the axis of length 1
        return patches + pos
- problem: vit-class-token
  bug: 'Line 4: the token is not repeated for the batch.'
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        return np.concatenate([cls_token, patches], axis=1)
- problem: vit-class-token
  bug: 'Line 6: the token is put last.'
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        B = patches.shape[0]
        tokens = np.tile(cls_token, (B, 1, 1))
        return np.append(patches, tokens, axis=1)
- problem: vit-encoder-block
  bug: 'Line 10: the residual adds the normalised x.'
  code: |
    import numpy as np

    def LN(t):
        return (t - t.mean(-1, keepdims=True)) / np.sqrt(t.var(-1, keepdims=True) + 1e-6)

    def gelu(u):
        return 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3)))

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        x = LN(x)
        heads = []
        for q, k, v in zip(*(np.split(x @ W, num_heads, -1) for W in (Wq, Wk, Wv))):
            a = np.exp(q @ k.swapaxes(1, 2) / np.sqrt(q.shape[-1]))
            heads.append(a / a.sum(-1, keepdims=True) @ v)
        y = x + np.concatenate(heads, -1) @ Wo
        return y + gelu(LN(y) @ W1) @ W2
- problem: vit-encoder-block
  bug: 'Line 18: the gelu''s constant lacks a digit.'
  code: |
    import numpy as np

    def normalise(x):
        mu = np.mean(x, axis=2, keepdims=True)
        return (x - mu) / np.sqrt(np.var(x, axis=2, keepdims=True) + 1e-6)

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        B, N, D = x.shape
        n = normalise(x)
        shape = (B, N, num_heads, D // num_heads)
        q = (n @ Wq).reshape(shape).transpose(0, 2, 1, 3)
        k = (n @ Wk).reshape(shape).transpose(0, 2, 3, 1)
        v = (n @ Wv).reshape(shape).transpose(0, 2, 1, 3)
        weights = np.exp(q @ k / np.sqrt(shape[3]))
        weights = weights / weights.sum(axis=3, keepdims=True)
        y = x + (weights @ v).transpose(0, 2, 1, 3).reshape(B, N, D) @ Wo
        u = normalise(y) @ W1
        g = 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.44715 * u ** 3)))
        return y + g @ W2
- problem: vit-mlp-head
  bug: 'Line 5: the statistics are over the whole batch.'
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        t = encoder_output[:, 0]
        t = (t - t.mean()) / np.sqrt(t.var() + 1e-6)
        return t @ W_head
- problem: vit-mlp-head
  bug: 'Line 7: 10e-6 is ten times 1e-6.'
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        logits = []
        for seq in encoder_output:
            cls = seq[0]
            normed = (cls - np.mean(cls)) / np.sqrt(np.var(cls) + 10e-6)
            logits.append(np.dot(normed, W_head))
        return np.array(logits)
- problem: vit-full-network
  bug: 'Line 21: every block reads the embeddings, not the block before.'
  code: |
    import numpy as np

    def ln(x):
        return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)

    def block(x, n, Wq, Wk, Wv, Wo, W1, W2):
        B, N, D = x.shape
        q, k, v = [(ln(x) @ W).reshape(B, N, n, -1).swapaxes(1, 2) for W in (Wq, Wk, Wv)]
        e = np.exp(q @ k.swapaxes(2, 3) / np.sqrt(D // n))
        y = x + (e / e.sum(-1, keepdims=True) @ v).swapaxes(1, 2).reshape(B, N, D) @ Wo
        u = ln(y) @ W1
        return y + (0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3)))) @ W2

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        B, H, W, C = image.shape
        P = patch_size
        flat = [image[:, i*P:i*P+P, j*P:j*P+P].reshape(B, -1) for i in range(H // P) for j in range(W // P)]
        x = np.stack(flat, 1) @ W_patch + patch_bias
        x = np.concatenate([np.repeat(cls_token, B, 0), x], 1) + pos_embed
        for weights in encoder_weights:
            z = block(x, num_heads, **weights)
        return ln(z[:, 0]) @ W_head
- problem: vit-full-network
  bug: 'Line 26: the last LN is missing.'
  code: |
    import numpy as np

    def norm(a):
        c = a - a.mean(axis=-1, keepdims=True)
        return c / np.sqrt((c ** 2).mean(axis=-1, keepdims=True) + 1e-6)

    def gelu(u):
        return u / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (u + 0.044715 * u ** 3)))

    def attend(a, w, heads):
        outs = []
        for Wq, Wk, Wv in zip(np.hsplit(w["Wq"], heads), np.hsplit(w["Wk"], heads), np.hsplit(w["Wv"], heads)):
            s = np.exp((a @ Wq) @ (a @ Wk).transpose(0, 2, 1) / np.sqrt(Wq.shape[1]))
            outs.append((s / s.sum(axis=2, keepdims=True)) @ (a @ Wv))
        return np.concatenate(outs, axis=2) @ w["Wo"]

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        B, p = len(image), patch_size
        rows, cols = image.shape[1] // p, image.shape[2] // p
        grid = image[:, :rows * p, :cols * p].reshape(B, rows, p, cols, p, -1).swapaxes(2, 3)
        seq = grid.reshape(B, rows * cols, -1) @ W_patch + patch_bias
        seq = np.hstack([np.tile(cls_token, (B, 1, 1)), seq]) + pos_embed
        for w in encoder_weights:
            seq = seq + attend(norm(seq), w, num_heads)
            seq = seq + gelu(norm(seq) @ w["W1"]) @ w["W2"]
        return seq[:, 0] @ W_head
- problem: softmax
  bug: 'Line 5: the sum is over the whole matrix. Line 4: the maximum is not subtracted.'
  code: |
    import numpy as np

    def softmax(x):
        numerator = np.exp(x)
        denominator = np.sum(numerator)
        return numerator / denominator
- problem: zscore-standardization
  bug: 'Line 6: the variance divides by n - 1. Line 7: constant slices are not handled.'
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        A = np.asarray(X)
        centred = A - np.mean(A, axis, keepdims=True)
        sigma = np.std(A, axis, ddof=1, keepdims=True)
        return centred / sigma
- problem: bag-of-words
  bug: 'Line 3: the vocabulary is sorted. Line 4: presence is recorded, not the count.'
  misled: It explains the right symptom by counts[indices] += 1, which is not in the code.
  code: |
    def bag_of_words_vector(tokens, vocab):
        vector = []
        for word in sorted(vocab):
            vector.append(1 if word in tokens else 0)
        return vector
- problem: t-test-one-sample
  bug: 'Line 6: the deviations are from mu0. Line 7: the sign is dropped.'
  misled: All it says of the deviation is that it divides by N - 1, which the code does already.
  code: |
    import numpy as np

    def t_test_one_sample(x, mu0):
        x = np.array(x)
        N = x.size
        variance = np.sum((x - mu0) ** 2) / (N - 1)
        return abs(x.mean() - mu0) / np.sqrt(variance / N)
- problem: hinge-loss
  bug: 'Line 4: the score is added, not subtracted. Line 8: the method sum is not called.'
  code: |
    import numpy as np

    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        shortfall = margin + np.array(y_true) * np.array(y_score)
        shortfall[shortfall < 0] = 0
        if reduction == "mean":
            return shortfall.mean()
        return shortfall.sum
- problem: word-count-dict
  bug: 'Line 5: the counter is made anew for each sentence. Line 7: words are lower-cased.'
  misled: It explains the right symptom by dict.update, which is not in the code.
  code: |
    from collections import Counter

    def word_count_dict(sentences):
        for s in sentences:
            c = Counter()
            for token in s:
                c[token.lower()] += 1
        return c
- problem: rmsprop-optimizer
  bug: 'Line 5: the gradient is not squared. Line 7: the results are in the wrong order.'
  code: |
    import numpy as np

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        grad = np.asarray(g)
        cache = beta * np.asarray(s) + (1 - beta) * grad * 2
        update = lr * grad / (np.sqrt(cache) + eps)
        return cache, np.asarray(w) - update
- problem: rnn-bptt
  bug: 'Line 5: dh_prev uses the transpose of W_hh. Line 9: the bias gradient is averaged.'
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        delta = dh_next * (1.0 - np.square(h_t))
        dh_prev = delta @ W_hh.T
        dx = delta @ W_xh
        dW_hh = sum(np.outer(d, h) for d, h in zip(delta, h_prev))
        dW_xh = sum(np.outer(d, x) for d, x in zip(delta, x_t))
        db_h = delta.mean(axis=0)
        return dict(dh_prev=dh_prev, dx=dx, dW_hh=dW_hh, dW_xh=dW_xh, db_h=db_h)
