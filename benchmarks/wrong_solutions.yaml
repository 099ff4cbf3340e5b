# Wrong solutions that a model wrote from the statements alone. The bugs are model-labelled, and so
# is `misled`, which describes the report of the first run.
- problem: relu-activation
  bug: only handles one or two levels of nesting
  code: |
    import numpy as np

    def relu(x):
        if isinstance(x[0], list):
            return np.array([[max(0.0, v) for v in row] for row in x])
        return np.array([max(0.0, v) for v in x])
- problem: relu-activation
  bug: np.max with 0 taken as the axis, rather than np.maximum
  code: |
    import numpy as np

    def relu(x):
        arr = np.array(x, dtype=float)
        return np.max(arr, 0)
- problem: leaky-relu
  bug: writes scaled negatives into an int array, truncating them
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        out = np.array(x)
        neg = out < 0
        out[neg] = out[neg] * alpha
        return out.astype(float)
- problem: leaky-relu
  bug: recursion does not pass alpha on
  code: |
    def leaky_relu(x, alpha=0.01):
        result = []
        for item in x:
            if type(item) == list:
                result.append(leaky_relu(item))
            elif item >= 0:
                result.append(float(item))
            else:
                result.append(alpha * item)
        return result
- problem: sigmoid
  bug: math.exp overflows on very negative numbers
  code: |
    import math
    def sigmoid(x):
        if isinstance(x, list):
            return [sigmoid(v) for v in x]
        return 1 / (1 + math.exp(-x))
- problem: sigmoid
  bug: stable form uses the positive branch's numerator for negatives too
  code: |
    import numpy as np

    def sigmoid(x):
        z = np.asarray(x, dtype=np.float64)
        e = np.exp(-np.abs(z))
        return np.where(z >= 0, 1 / (1 + e), 1 / (1 + 1 * e))
- problem: sigmoid
  bug: clips the input to +-10 against overflow
  code: |
    import numpy as np

    def sigmoid(x):
        # avoid overflow
        x = np.clip(np.array(x, float), -10, 10)
        return 1. / (1. + np.exp(-x))
- problem: tanh-activation
  bug: tanh via sigmoid identity without doubling the argument
  code: |
    import numpy as np

    def _sig(t):
        return 1 / (1 + np.exp(-t))

    def tanh(x):
        return 2 * _sig(np.array(x, dtype=float)) - 1
- problem: tanh-activation
  bug: no brackets round the numerator
  code: |
    import numpy as np

    def tanh(x):
        x = np.array(x)
        a, b = np.exp(x), np.exp(-x)
        return a - b / (a + b)
- problem: softmax
  bug: shifted scores in the numerator, unshifted in the denominator
  code: |
    import numpy as np

    def softmax(x):
        scores = np.array(x, dtype=float)
        shifted = scores - scores.max(axis=-1, keepdims=True)
        return np.exp(shifted) / np.exp(scores).sum(axis=-1, keepdims=True)
- problem: softmax
  bug: running total not reset between rows
  code: |
    import math
    def softmax(x):
        flat = not isinstance(x[0], list)
        rows = [x] if flat else x
        out = []
        total = 0
        for r in rows:
            m = max(r)
            es = [math.exp(v - m) for v in r]
            for e in es:
                total += e
            out.append([e / total for e in es])
        return out[0] if flat else out
- problem: softmax
  bug: squeeze drops real axes of length 1
  code: |
    import numpy as np

    def softmax(x):
        m = np.atleast_2d(x).astype(float)
        m -= m.max(1)[:, None]
        m = np.exp(m)
        m /= m.sum(1)[:, None]
        return m.squeeze()
- problem: affine-layer
  bug: caches flattened x so dx is never unflattened
  code: |
    def affine_forward(x, w, b):
        x = x.reshape(len(x), -1)
        return x @ w + b, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        dx = (dout @ w.T).reshape(x.shape)
        return dx, x.T @ dout, dout.sum(0)
- problem: affine-layer
  bug: dw overwritten for each sample instead of accumulated
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        out = np.array([sample.ravel().dot(w) + b for sample in x])
        return out, {"x": x, "w": w}

    def affine_backward(dout, cache):
        x, w = cache["x"], cache["w"]
        dx = np.zeros_like(x)
        db = np.zeros(w.shape[1])
        for n in range(x.shape[0]):
            dx[n] = w.dot(dout[n]).reshape(x[n].shape)
            dw = np.outer(x[n].ravel(), dout[n])
            db += dout[n]
        return dx, dw, db
- problem: affine-layer
  bug: 'two bugs: db summed over everything, dw transposed'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        X = x.reshape(x.shape[0], -1)
        return X.dot(w) + b, (x.shape, X, w)

    def affine_backward(dout, cache):
        shp, X, w = cache
        return dout.dot(w.T).reshape(shp), dout.T.dot(X), np.sum(dout)
- problem: batchnorm
  bug: running statistics are rebound locally and never stored
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        running_mean, running_var = bn_param["running_mean"], bn_param["running_var"]
        if bn_param["mode"] == "train":
            mu, var = x.mean(0), x.var(0)
            running_mean = mom * running_mean + (1 - mom) * mu
            running_var = mom * running_var + (1 - mom) * var
        else:
            mu, var = running_mean, running_var
        std = np.sqrt(var + eps)
        xh = (x - mu) / std
        return gamma * xh + beta, (xh, std, gamma)

    def batchnorm_backward(dout, cache):
        xh, std, gamma = cache
        g = dout * gamma
        dx = (g - g.mean(0) - xh * (g * xh).mean(0)) / std
        return dx, (dout * xh).sum(0), dout.sum(0)
- problem: batchnorm
  bug: in-place scale and shift overwrites the cached x_hat
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, p):
        if p["mode"] == "train":
            mu = np.mean(x, axis=0)
            v = np.var(x, axis=0)
            p["running_mean"] = p["momentum"] * p["running_mean"] + (1 - p["momentum"]) * mu
            p["running_var"] = p["momentum"] * p["running_var"] + (1 - p["momentum"]) * v
        else:
            mu, v = p["running_mean"], p["running_var"]
        inv = 1 / np.sqrt(v + p["eps"])
        x_hat = (x - mu) * inv
        out = x_hat
        out *= gamma
        out += beta
        return out, (x_hat, inv, gamma)

    def batchnorm_backward(dout, cache):
        x_hat, inv, gamma = cache
        N = len(dout)
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x_hat).sum(axis=0)
        dx = gamma * inv / N * (N * dout - dbeta - x_hat * dgamma)
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: variance gradient uses the power -0.5 rather than -1.5
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps = bn_param['eps']
        m = bn_param['momentum']
        if bn_param['mode'] == 'test':
            return gamma * (x - bn_param['running_mean']) / np.sqrt(bn_param['running_var'] + eps) + beta, None
        mean = x.mean(axis=0)
        centered = x - mean
        var = (centered ** 2).mean(axis=0)
        normed = centered / np.sqrt(var + eps)
        bn_param['running_mean'] = m * bn_param['running_mean'] + (1 - m) * mean
        bn_param['running_var'] = m * bn_param['running_var'] + (1 - m) * var
        return gamma * normed + beta, (centered, var, normed, gamma, eps)

    def batchnorm_backward(dout, cache):
        centered, var, normed, gamma, eps = cache
        N = dout.shape[0]
        dnormed = dout * gamma
        dvar = np.sum(dnormed * centered, axis=0) * -0.5 * (var + eps) ** -0.5
        dmean = -np.sum(dnormed, axis=0) / np.sqrt(var + eps)
        dx = dnormed / np.sqrt(var + eps) + dvar * 2 * centered / N + dmean / N
        return dx, np.sum(dout * normed, axis=0), np.sum(dout, axis=0)
  misled: 'Says line 7 gives 0.3227, then 1.3227, as if test mode drifted between calls. It gives 1.3227 both times: two subexpressions share a truncated label.'
- problem: convolution
  bug: bias is added inside the sum, once for every element of the window
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        F, C, HH, WW = w.shape
        OH, OW = (xp.shape[2] - HH) // s + 1, (xp.shape[3] - WW) // s + 1
        out = np.zeros((len(x), F, OH, OW))
        for n, f, i, j in np.ndindex(out.shape):
            out[n, f, i, j] = np.sum(xp[n, :, i*s:i*s+HH, j*s:j*s+WW] * w[f] + b[f])
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        HH, WW = w.shape[2:]
        dxp, dw = np.zeros_like(xp), np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += w[f] * dout[n, f, i, j]
            dw[f] += xp[n, :, i*s:i*s+HH, j*s:j*s+WW] * dout[n, f, i, j]
        return dxp[:, :, p:p+x.shape[2], p:p+x.shape[3]], dw, dout.sum((0, 2, 3))
- problem: convolution
  bug: crops dx from the top left, without the pad offset
  code: |
    import numpy as np

    def windows(xp, HH, WW, stride):
        for i, top in enumerate(range(0, xp.shape[2] - HH + 1, stride)):
            for j, left in enumerate(range(0, xp.shape[3] - WW + 1, stride)):
                yield i, j, np.s_[:, :, top:top + HH, left:left + WW]

    def conv_forward_naive(x, w, b, conv_param):
        stride, pad = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        xp = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
        out = np.empty((N, F, (H + 2 * pad - HH) // stride + 1, (W + 2 * pad - WW) // stride + 1))
        for i, j, sl in windows(xp, HH, WW, stride):
            out[:, :, i, j] = np.einsum("nchw,fchw->nf", xp[sl], w) + b
        return out, (xp, w, stride, H, W)

    def conv_backward_naive(dout, cache):
        xp, w, stride, H, W = cache
        dxp, dw = np.zeros(xp.shape), np.zeros(w.shape)
        for i, j, sl in windows(xp, w.shape[2], w.shape[3], stride):
            dxp[sl] += np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
            dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], xp[sl])
        return dxp[:, :, :H, :W], dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: np.pad pads all four axes
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        stride = conv_param['stride']
        pad = conv_param['pad']
        N, C, H, W = x.shape
        F, C, HH, WW = w.shape
        OH = (H + 2 * pad - HH) // stride + 1
        OW = (W + 2 * pad - WW) // stride + 1
        padded = np.pad(x, pad)
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        r, c = i * stride, j * stride
                        out[n, f, i, j] = (padded[n, :, r:r+HH, c:c+WW] * w[f]).sum() + b[f]
        return out, (padded, w, stride, pad, H, W)

    def conv_backward_naive(dout, cache):
        padded, w, stride, pad, H, W = cache
        F, C, HH, WW = w.shape
        dp = np.zeros_like(padded)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(*dout.shape):
            r, c = i * stride, j * stride
            dp[n, :, r:r+HH, c:c+WW] += dout[n, f, i, j] * w[f]
            dw[f] += dout[n, f, i, j] * padded[n, :, r:r+HH, c:c+WW]
        return dp[:, :, pad:pad+H, pad:pad+W], dw, dout.sum(axis=(0, 2, 3))
- problem: max-pool
  bug: argmax position inside the window used without the window's offset
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        where = {}
        for n, c, i, j in np.ndindex(out.shape):
            win = x[n, c, i*s:i*s+ph, j*s:j*s+pw]
            out[n, c, i, j] = win.max()
            where[n, c, i, j] = np.unravel_index(win.argmax(), win.shape)
        return out, (x.shape, where)

    def max_pool_backward_naive(dout, cache):
        shape, where = cache
        dx = np.zeros(shape)
        for (n, c, i, j), (r, q) in where.items():
            dx[n, c, r, q] += dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: backward mask compares with the max over all images and channels
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h, w, s = (pool_param[k] for k in ("pool_height", "pool_width", "stride"))
        v = np.lib.stride_tricks.sliding_window_view(x, (h, w), axis=(2, 3))[:, :, ::s, ::s]
        return v.max(axis=(4, 5)), (x, h, w, s)

    def max_pool_backward_naive(dout, cache):
        x, h, w, s = cache
        dx = np.zeros_like(x)
        for i in range(dout.shape[2]):
            for j in range(dout.shape[3]):
                patch = x[:, :, i*s:i*s+h, j*s:j*s+w]
                mask = patch == np.max(patch)
                dx[:, :, i*s:i*s+h, j*s:j*s+w] += mask * dout[:, :, i, j][:, :, None, None]
        return dx
- problem: max-pool
  bug: output size is a float, from true division
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        N, C, H, W = x.shape
        PH = pool_param["pool_height"]
        PW = pool_param["pool_width"]
        S = pool_param["stride"]
        OH = (H - PH) / S + 1
        OW = (W - PW) / S + 1
        out = np.zeros((N, C, OH, OW))
        for i in range(OH):
            for j in range(OW):
                out[:, :, i, j] = x[:, :, i*S:i*S+PH, j*S:j*S+PW].max(axis=(2, 3))
        return out, (x, out, PH, PW, S)

    def max_pool_backward_naive(dout, cache):
        x, out, PH, PW, S = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(out.shape):
            dx[n, c, i*S:i*S+PH, j*S:j*S+PW] += (x[n, c, i*S:i*S+PH, j*S:j*S+PW] == out[n, c, i, j]) * dout[n, c, i, j]
        return dx
- problem: nearest-neighbours
  bug: returns the index into the unique labels, not the label
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X, self.y = X, y

        def compute_distances_no_loops(self, X):
            return np.linalg.norm(X[:, None] - self.X[None], axis=2)

        def predict_labels(self, dists, k=1):
            preds = []
            for row in dists:
                labels, counts = np.unique(self.y[np.argsort(row)[:k]], return_counts=True)
                preds.append(np.argmax(counts))
            return np.array(preds)
- problem: nearest-neighbours
  bug: 'two bugs: cross term lacks the 2, ties go to the nearest'
  code: |
    import numpy as np
    from collections import Counter
    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            test_sq = np.sum(X ** 2, axis=1, keepdims=True)
            train_sq = np.sum(self.X_train ** 2, axis=1)
            return np.sqrt(test_sq + train_sq - X @ self.X_train.T)

        def predict_labels(self, dists, k=1):
            return [Counter(self.y_train[d.argsort()[:k]].tolist()).most_common(1)[0][0] for d in dists]
- problem: nearest-neighbours
  bug: argpartition with kth=k is out of bounds when k equals N
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.pts = X
            self.lab = y

        def compute_distances_no_loops(self, X):
            diff = X[:, np.newaxis, :] - self.pts
            return (diff * diff).sum(-1) ** 0.5

        def predict_labels(self, dists, k=1):
            idx = np.argpartition(dists, k, axis=1)[:, :k]
            return np.array([np.bincount(self.lab[i]).argmax() for i in idx])
- problem: two-layer-net
  bug: loss computed after the probabilities were turned into the gradient in place
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.reg = reg
            self.params = {"W1": weight_scale * np.random.randn(input_dim, hidden_dim), "b1": np.zeros(hidden_dim),
                           "W2": weight_scale * np.random.randn(hidden_dim, num_classes), "b2": np.zeros(num_classes)}

        def loss(self, X, y=None):
            W1, b1, W2, b2 = (self.params[k] for k in ["W1", "b1", "W2", "b2"])
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(X)
            P = np.exp(scores) / np.exp(scores).sum(1, keepdims=True)
            ds = P
            ds[range(N), y] -= 1
            ds /= N
            dh = ds @ W2.T * (h > 0)
            grads = dict(W2=h.T @ ds + self.reg * W2, b2=ds.sum(0), W1=X.T @ dh + self.reg * W1, b1=dh.sum(0))
            loss = -np.log(P[range(N), y]).mean() + self.reg / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
            return loss, grads
- problem: two-layer-net
  bug: ReLU backward masks on the sign of the gradient
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = {}
            self.reg = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p['W1']) + p['b1']
            a1 = z1.clip(min=0)
            z2 = a1.dot(p['W2']) + p['b2']
            if y is None:
                return z2
            e = np.exp(z2 - z2.max(axis=1, keepdims=True))
            probs = e / e.sum(axis=1, keepdims=True)
            onehot = np.eye(z2.shape[1])[y]
            L = -np.sum(onehot * np.log(probs)) / len(y)
            L += 0.5 * self.reg * (np.sum(p['W1'] ** 2) + np.sum(p['W2'] ** 2))
            dz2 = (probs - onehot) / len(y)
            da1 = dz2.dot(p['W2'].T)
            dz1 = np.maximum(da1, 0)
            return L, {'W1': X.T.dot(dz1) + self.reg * p['W1'], 'b1': dz1.sum(axis=0),
                       'W2': a1.T.dot(dz2) + self.reg * p['W2'], 'b2': dz2.sum(axis=0)}
- problem: two-layer-net
  bug: tests the label array with `if not y`
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params, self.reg = {}, reg

        def loss(self, X, y=None):
            W1, W2 = self.params["W1"], self.params["W2"]
            hidden = np.maximum(X @ W1 + self.params["b1"], 0)
            scores = hidden @ W2 + self.params["b2"]
            if not y:
                return scores
            n = X.shape[0]
            prob = np.exp(scores)
            prob /= prob.sum(axis=1, keepdims=True)
            loss = -np.mean(np.log(prob[np.arange(n), y])) + 0.5 * self.reg * (np.sum(W1 * W1) + np.sum(W2 * W2))
            prob[np.arange(n), y] -= 1
            prob /= n
            back = (prob @ W2.T) * (hidden > 0)
            return loss, {"W1": X.T @ back + self.reg * W1, "b1": back.sum(0), "W2": hidden.T @ prob + self.reg * W2, "b2": prob.sum(0)}
- problem: bert-wordpiece
  bug: 'advances by the length of the piece including its ##'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        out = []
        for word in text.lower().split():
            if len(word) > max_word_length:
                out.append(unk_token)
                continue
            pieces, start = [], 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    piece = ("##" if start else "") + word[start:end]
                    if piece in vocab:
                        pieces.append(piece)
                        start += len(piece)
                        break
                else:
                    pieces = [unk_token]
                    break
            out += pieces
        return out
- problem: bert-wordpiece
  bug: 'decides on ## from the output of the whole text, not the word'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for w in text.lower().split():
            if len(w) > max_word_length:
                tokens.append(unk_token)
                continue
            sub = []
            while w:
                prefix = '##' if tokens or sub else ''
                n = len(w)
                while n > 0 and prefix + w[:n] not in vocab:
                    n -= 1
                if n == 0:
                    sub = [unk_token]
                    break
                sub.append(prefix + w[:n])
                w = w[n:]
            tokens.extend(sub)
        return tokens
- problem: bert-wordpiece
  bug: 'two bugs: lower() result thrown away, and >= on the length limit'
  code: |
    def split_word(word, vocab):
        found = []
        i = 0
        while i < len(word):
            ends = [j for j in range(i + 1, len(word) + 1) if ('##' * (i > 0) + word[i:j]) in vocab]
            if not ends:
                return None
            found.append('##' * (i > 0) + word[i:ends[-1]])
            i = ends[-1]
        return found

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        text.lower()
        result = []
        for word in text.split():
            if len(word) >= max_word_length:
                result.append(unk_token)
            else:
                result.extend(split_word(word, vocab) or [unk_token])
        return result
- problem: bert-segment-embedding
  bug: len(token_ids) is the batch size, used as the sequence length
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        seq_len = len(token_ids)
        return token_embeddings[token_ids] + position_embeddings[:seq_len] + segment_embeddings[segment_ids]
- problem: bert-segment-embedding
  bug: += on a row view corrupts the token table for repeated tokens
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        out = np.zeros((B, S, token_embeddings.shape[1]))
        for b in range(B):
            for s in range(S):
                vec = token_embeddings[token_ids[b][s]]
                vec += position_embeddings[s]
                vec += segment_embeddings[segment_ids[b][s]]
                out[b][s] = vec
        return out
  misled: Shows line 8 as vec = [1] only, and says the token vectors are missing on another input. On this input the second lookup gives [-3], which is the bug.
- problem: bert-masked-lm
  bug: second assignment lacks its lower bound and overwrites the masks
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        ids[mask_positions & (replace_probs < 0.8)] = mask_token_id
        rnd = mask_positions & (replace_probs < 0.9)
        ids[rnd] = random_tokens[rnd]
        return {"masked_ids": ids, "labels": np.where(mask_positions, token_ids, -100)}
- problem: bert-masked-lm
  bug: chained boolean indexing assigns to a copy
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        masked = np.copy(token_ids)
        labels = np.full_like(token_ids, -100)
        labels[mask_positions] = token_ids[mask_positions]
        p = replace_probs[mask_positions]
        masked[mask_positions][p < 0.8] = mask_token_id
        mid = (p >= 0.8) & (p < 0.9)
        masked[mask_positions][mid] = random_tokens[mask_positions][mid]
        return dict(masked_ids=masked, labels=labels)
- problem: bert-masked-lm
  bug: '& binds tighter than <'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        out = np.where(mask_positions & replace_probs < 0.9, random_tokens, token_ids)
        out = np.where(mask_positions & replace_probs < 0.8, mask_token_id, out)
        return {'masked_ids': out, 'labels': np.where(mask_positions, token_ids, -100)}
- problem: bert-nsp
  bug: one dict reused for every pair
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        pair = {}
        for s in pair_specs:
            pair['sentence_a'] = documents[s['doc_a']][s['sent_a']]
            pair['sentence_b'] = documents[s['doc_b']][s['sent_b']]
            pair['is_next'] = int(s['doc_a'] == s['doc_b'] and s['sent_b'] == s['sent_a'] + 1)
            pairs.append(pair)
        return pairs
- problem: bert-nsp
  bug: is_next is set once before the loop and never reset
  code: |
    def create_nsp_pairs(documents, pair_specs):
        res = []
        label = 0
        for spec in pair_specs:
            da, db, sa, sb = spec["doc_a"], spec["doc_b"], spec["sent_a"], spec["sent_b"]
            if da == db:
                if sb - sa == 1:
                    label = 1
            res.append({"sentence_a": documents[da][sa], "sentence_b": documents[db][sb], "is_next": label})
        return res
- problem: bert-pooler
  bug: '[:][0] takes the first sequence, not the first position'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:][0]
        return np.tanh(np.dot(cls, W_pool) + b_pool)
- problem: bert-pooler
  bug: hand-written tanh overflows to NaN
  code: |
    import numpy as np

    def my_tanh(v):
        return (np.exp(2 * v) - 1) / (np.exp(2 * v) + 1)

    def bert_pooler(hidden_states, W_pool, b_pool):
        return my_tanh(hidden_states[:, 0] @ W_pool + b_pool)
- problem: bert-fine-tuning
  bug: P[:, labels] selects whole columns
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        h = hidden_states[:, 0, :]
        Z = h @ classifier_W + classifier_b
        P = np.exp(Z - Z.max(1, keepdims=True))
        P /= P.sum(1, keepdims=True)
        loss = -np.mean(np.log(P[:, labels]))
        dZ = (P - np.eye(P.shape[1])[labels]) / len(h)
        return {"new_classifier_W": classifier_W - learning_rate * h.T @ dZ,
                "new_classifier_b": classifier_b - learning_rate * dZ.sum(0), "loss": float(loss)}
- problem: bert-fine-tuning
  bug: one-hot width taken from the largest label
  code: |
    import numpy as np

    def one_hot(y):
        m = np.zeros((y.size, y.max() + 1))
        m[np.arange(y.size), y] = 1
        return m

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls_vectors = hidden_states[:, 0]
        logits = cls_vectors.dot(classifier_W) + classifier_b
        logits = logits - np.max(logits, axis=1, keepdims=True)
        log_probs = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
        batch = labels.size
        grad_logits = (np.exp(log_probs) - one_hot(labels)) / batch
        return {
            "new_classifier_W": classifier_W - learning_rate * cls_vectors.T.dot(grad_logits),
            "new_classifier_b": classifier_b - learning_rate * grad_logits.sum(axis=0),
            "loss": -log_probs[np.arange(batch), labels].mean(),
        }
- problem: bert-fine-tuning
  bug: 'two bugs: bias gradient averaged again, epsilon inside the log'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        x = hidden_states[:, 0, :]
        B = x.shape[0]
        z = x @ classifier_W + classifier_b
        e = np.exp(z - z.max(axis=-1, keepdims=True))
        p = e / e.sum(axis=-1, keepdims=True)
        loss = -np.log(p[np.arange(B), labels] + 1e-12).sum() / B
        p[np.arange(B), labels] -= 1
        p /= B
        W = classifier_W - learning_rate * (x.T @ p)
        b = classifier_b - learning_rate * p.mean(axis=0)
        return {'new_classifier_W': W, 'new_classifier_b': b, 'loss': loss}
- problem: zscore-standardization
  bug: one constant slice zeroes the whole result
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        X = np.array(X, dtype=float)
        mu = X.mean(axis=axis, keepdims=True)
        sd = X.std(axis=axis, keepdims=True)
        if (sd <= eps).any():
            return np.zeros_like(X)
        return (X - mu) / sd
- problem: zscore-standardization
  bug: transposes for axis=1 and never transposes back
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        data = np.asarray(X, float)
        if axis == 1:
            data = data.T
        sigma = data.std(0)
        safe = np.where(sigma > eps, sigma, np.inf)
        return (data - data.mean(0)) / safe
- problem: zscore-standardization
  bug: compares the variance, not sigma, with eps
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        a = np.array(X, dtype=np.float64)
        d = a - np.mean(a, axis, keepdims=True)
        var = np.mean(d ** 2, axis, keepdims=True)
        return np.where(var <= eps, 0.0, d / np.sqrt(var))
- problem: linear-regression-closed-form
  bug: '** -1 is elementwise, not the inverse'
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        X = np.array(X, dtype=float)
        y = np.array(y, dtype=float)
        return (X.T @ X) ** -1 @ X.T @ y
- problem: linear-regression-closed-form
  bug: returns the whole lstsq tuple
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        w = np.linalg.lstsq(np.array(X), np.array(y), rcond=None)
        return w
- problem: gini-impurity
  bug: class shares divide by the total of both sides
  code: |
    from collections import Counter
    def gini_impurity(y_left, y_right):
        n = len(y_left) + len(y_right)
        if n == 0:
            return 0.0
        def g(side):
            return 1 - sum((c / n) ** 2 for c in Counter(side).values())
        return (len(y_left) * g(y_left) + len(y_right) * g(y_right)) / n
- problem: gini-impurity
  bug: loops over every label, not over distinct classes
  code: |
    def side(labels):
        imp = 1.0
        for c in labels:
            imp -= (labels.count(c) / len(labels)) ** 2
        return imp

    def gini_impurity(y_left, y_right):
        L, R = len(y_left), len(y_right)
        if L + R == 0:
            return 0.0
        return (L * side(y_left) + R * side(y_right)) / (L + R)
- problem: gini-impurity
  bug: returns 0 when either side is empty
  code: |
    import numpy as np

    def gini_impurity(y_left, y_right):
        if not y_left or not y_right:
            return 0.0
        tot = 0
        for y in (y_left, y_right):
            p = np.unique(y, return_counts=True)[1] / len(y)
            tot += len(y) * (1 - p @ p)
        return tot / (len(y_left) + len(y_right))
- problem: dot-product
  bug: nested loops multiply every pair
  code: |
    def dot_product(x, y):
        total = 0.0
        for a in x:
            for b in y:
                total += a * b
        return total
- problem: dot-product
  bug: return is indented inside the loop
  code: |
    def dot_product(x, y):
        s = 0.0
        for i in range(len(x)):
            s = s + x[i] * y[i]
            return s
- problem: euclidean-distance
  bug: '** 1/2 halves rather than takes the root'
  code: |
    def euclidean_distance(x, y):
        return sum((a - b) ** 2 for a, b in zip(x, y)) ** 1/2
- problem: euclidean-distance
  bug: ^ for a power
  code: |
    import math
    def euclidean_distance(x, y):
        acc = 0
        for i in range(len(x)):
            acc += (x[i] - y[i]) ^ 2
        return math.sqrt(acc)
- problem: matrix-transpose
  bug: result rows are all one list
  code: |
    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        T = [[0.0] * n] * m
        for i in range(n):
            for j in range(m):
                T[j][i] = A[i][j]
        return T
- problem: matrix-transpose
  bug: swaps in place twice, which also needs a square matrix
  code: |
    def matrix_transpose(A):
        for r in range(len(A)):
            for c in range(len(A[0])):
                A[r][c], A[c][r] = A[c][r], A[r][c]
        return A
- problem: cosine-similarity
  bug: '`not a.all()` treats any zero entry as a zero vector'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        a, b = np.array(a, float), np.array(b, float)
        if not a.all() or not b.all():
            return 0.0
        return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)))
- problem: cosine-similarity
  bug: tests for a zero vector by its sum
  code: |
    from math import sqrt
    def cosine_similarity(a, b):
        if sum(a) == 0 or sum(b) == 0:
            return 0.0
        dot = sum(p * q for p, q in zip(a, b))
        return dot / (sqrt(sum(p * p for p in a)) * sqrt(sum(q * q for q in b)))
- problem: cosine-similarity
  bug: 'two bugs: no brackets round the denominator, and `and` in the zero test'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        na = np.sqrt(np.dot(a, a))
        nb = np.sqrt(np.dot(b, b))
        if na == 0 and nb == 0:
            return 0.0
        return np.dot(a, b) / na * nb
- problem: pca-projection
  bug: sorts the eigenvalues but not the eigenvectors
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        vals, vecs = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
        vals = np.sort(vals)[::-1]
        order = np.argsort(-vals)
        return Z @ vecs[:, order[:k]]
- problem: pca-projection
  bug: takes columns of Vt rather than rows
  code: |
    import numpy as np

    def pca_projection(X, k):
        Z = np.array(X) - np.mean(X, axis=0)
        U, S, V = np.linalg.svd(Z)
        W = V[:, :k]
        return Z.dot(W)
- problem: pca-projection
  bug: power iteration deflates without the eigenvalue
  code: |
    import numpy as np

    def pca_projection(X, k):
        data = np.array(X, float)
        data -= data.mean(0)
        cov = data.T @ data / (len(data) - 1)
        rng = np.random.default_rng(0)
        comps = []
        for _ in range(k):
            v = rng.normal(size=len(cov))
            for _ in range(200):
                v = cov @ v
                v /= np.linalg.norm(v)
            comps.append(v)
            cov = cov - np.outer(v, v)
        return data @ np.array(comps).T
- problem: mean-squared-error
  bug: subtracts Python lists
  code: |
    import numpy as np

    def mean_squared_error(y_pred, y_true):
        return float(np.mean((y_pred - y_true) ** 2))
- problem: mean-squared-error
  bug: divides by the last index rather than the count
  code: |
    def mean_squared_error(y_pred, y_true):
        err = 0
        for i, p in enumerate(y_pred):
            err += (p - y_true[i]) ** 2
        return err / i
- problem: huber-loss
  bug: picks the branch once, on the mean error
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        e = np.abs(np.subtract(y_true, y_pred))
        if e.mean() <= delta:
            return float(np.mean(e ** 2 / 2))
        return float(np.mean(delta * (e - delta / 2)))
- problem: huber-loss
  bug: second mask is evaluated on already squared errors
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        e = np.abs(np.array(y_true, float) - np.array(y_pred, float))
        e[e <= delta] = 0.5 * e[e <= delta] ** 2
        e[e > delta] = delta * (e[e > delta] - 0.5 * delta)
        return e.mean()
- problem: huber-loss
  bug: 'two bugs: no abs, and the sum is returned'
  code: |
    def huber_loss(y_true, y_pred, delta=1.0):
        losses = []
        for target, guess in zip(y_true, y_pred):
            error = target - guess
            losses.append(error * error / 2 if error <= delta else delta * (error - delta / 2))
        return float(sum(losses))
- problem: cross-entropy-loss
  bug: one-hot times log gives 0 * -inf
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        Y = np.eye(P.shape[1])[y_true]
        return -(Y * np.log(P)).sum(axis=1).mean()
- problem: cross-entropy-loss
  bug: finds the row with list.index, wrong for a repeated label
  code: |
    import math
    def cross_entropy_loss(y_true, y_pred):
        loss = 0
        for label in y_true:
            row = y_pred[y_true.index(label)]
            loss -= math.log(row[label])
        return loss / len(y_true)
- problem: hinge-loss
  bug: clamps the total instead of each sample
  code: |
    import numpy as np

    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        gap = margin - np.array(y_true) * np.array(y_score)
        value = gap.mean() if reduction == 'mean' else gap.sum()
        return float(max(0, value))
- problem: hinge-loss
  bug: mean over the violators only
  code: |
    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        bad = [margin - y * s for y, s in zip(y_true, y_score) if y * s < margin]
        if not bad:
            return 0.0
        if reduction == "sum":
            return float(sum(bad))
        return sum(bad) / len(bad)
- problem: contrastive-loss
  bug: distance kept as a column broadcasts against y
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        a, b, y = np.atleast_2d(a), np.atleast_2d(b), np.array(y)
        d = np.linalg.norm(a - b, axis=1, keepdims=True)
        L = y * d ** 2 + (1 - y) * np.maximum(0, margin - d) ** 2
        return float(L.mean() if reduction == 'mean' else L.sum())
- problem: contrastive-loss
  bug: square is inside the max
  code: |
    import math
    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        if not isinstance(a[0], list):
            a, b = [a], [b]
        total = 0.0
        for u, v, same in zip(a, b, y):
            d = math.dist(u, v)
            total += d ** 2 if same else max(0, (margin - d) ** 2)
        return total / len(y) if reduction == "mean" else total
- problem: contrastive-loss
  bug: a flat pair is reshaped into a column
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        diff = np.array(a, float) - np.array(b, float)
        if diff.ndim == 1:
            diff = diff.reshape(-1, 1)
        dist = np.sqrt((diff ** 2).sum(1))
        per_pair = np.where(np.array(y) == 1, dist ** 2, np.clip(margin - dist, 0, None) ** 2)
        return {"mean": np.mean, "sum": np.sum}[reduction](per_pair)
- problem: lstm-forget-gate
  bug: np.append flattens the batch
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def forget_gate(h_prev, x_t, W_f, b_f):
        u = np.append(h_prev, x_t)
        return sigmoid(u @ W_f.T + b_f)
- problem: lstm-forget-gate
  bug: splits the weights with the input's columns first
  code: |
    import numpy as np

    def forget_gate(h_prev, x_t, W_f, b_f):
        D = x_t.shape[-1]
        Wx, Wh = W_f[:, :D], W_f[:, D:]
        z = h_prev @ Wh.T + x_t @ Wx.T + b_f
        return 1 / (1 + np.exp(-z))
- problem: lstm-input-gate
  bug: copy-paste leaves b_i in the candidate
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        u = np.concatenate([h_prev, x_t], axis=-1)
        i = sigmoid(u @ W_i.T + b_i)
        c = np.tanh(u @ W_c.T + b_i)
        return {"input_gate": i, "candidate_state": c}
- problem: lstm-input-gate
  bug: sigmoid written with -u @ W + b, so the bias has the wrong sign
  code: |
    import numpy as np

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        u = np.hstack((h_prev, x_t))
        return {
            "input_gate": 1 / (1 + np.exp(-u @ W_i.T + b_i)),
            "candidate_state": np.tanh(u @ W_c.T + b_c),
        }
- problem: lstm-cell-state
  bug: trailing comma returns a tuple
  code: |
    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        kept = f_t * C_prev
        written = i_t * c_tilde
        C_t = kept + written,
        return C_t
  misled: '''Mind the axes of length 1'' points to array shapes. The array is right, and a trailing comma wraps it in a tuple.'
- problem: lstm-cell-state
  bug: thinks the forget gate is the share to forget
  code: |
    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        memory = C_prev.copy()
        memory -= f_t * memory   # forget
        memory += i_t * c_tilde  # write
        return memory
- problem: lstm-output-gate
  bug: 'sigmoid lacks brackets: 1/1 + exp(-z)'
  code: |
    import numpy as np

    def sigma(z):
        return 1 / 1 + np.exp(-z)

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        o = sigma(np.concatenate((h_prev, x_t), -1).dot(W_o.T) + b_o)
        return {'output_gate': o, 'hidden_state': o * np.tanh(C_t)}
- problem: lstm-output-gate
  bug: in-place product aliases the gate with the hidden state
  code: |
    import numpy as np

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        joined = np.concatenate([h_prev, x_t], axis=-1)
        gate = 1.0 / (1.0 + np.exp(-(joined @ W_o.T + b_o)))
        hidden = gate
        hidden *= np.tanh(C_t)
        return {"output_gate": gate, "hidden_state": hidden}
- problem: lstm-cell
  bug: fused weights are stacked f,i,c,o but split i,f,c,o
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        W = np.vstack([W_f, W_i, W_c, W_o])
        b = np.concatenate([b_f, b_i, b_c, b_o])
        i, f, g, o = np.split(np.concatenate([h_prev, x_t], -1) @ W.T + b, 4, axis=-1)
        C = sigmoid(f) * C_prev + sigmoid(i) * np.tanh(g)
        return {"hidden_state": sigmoid(o) * np.tanh(C), "cell_state": C}
- problem: lstm-cell
  bug: 'two bugs: c (candidate) used for C in h, and axis=1 fails on vectors'
  code: |
    import numpy as np

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        s = lambda z: 1 / (1 + np.exp(-z))
        u = np.concatenate([h_prev, x_t], axis=1)
        f = s(u @ W_f.T + b_f)
        i = s(u @ W_i.T + b_i)
        c = np.tanh(u @ W_c.T + b_c)
        o = s(u @ W_o.T + b_o)
        C = f * C_prev + i * c
        h = o * np.tanh(c)
        return {"hidden_state": h, "cell_state": C}
- problem: lstm-full-network
  bug: loop index i is overwritten by the input gate
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        B, T, D = X.shape
        h = np.zeros((B, len(b_f)))
        C = np.zeros((B, len(b_f)))
        Y = np.zeros((B, T, len(b_y)))
        for i in range(T):
            u = np.hstack([h, X[:, i]])
            f = sigmoid(u @ W_f.T + b_f)
            i = sigmoid(u @ W_i.T + b_i)
            o = sigmoid(u @ W_o.T + b_o)
            C = f * C + i * np.tanh(u @ W_c.T + b_c)
            h = o * np.tanh(C)
            Y[:, i] = h @ W_y.T + b_y
        return {"outputs": Y, "final_hidden_state": h, "final_cell_state": C}
- problem: lstm-full-network
  bug: state carries over from one sequence of the batch to the next
  code: |
    import numpy as np

    class Gate:
        def __init__(self, W, b, act):
            self.W, self.b, self.act = W, b, act
        def __call__(self, u):
            return self.act(self.W @ u + self.b)

    def sig(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        forget, write, cand, show = Gate(W_f, b_f, sig), Gate(W_i, b_i, sig), Gate(W_c, b_c, np.tanh), Gate(W_o, b_o, sig)
        h = np.zeros(len(b_f))
        C = np.zeros(len(b_f))
        outs, hs, Cs = [], [], []
        for seq in X:
            ys = []
            for x in seq:
                u = np.concatenate([h, x])
                C = forget(u) * C + write(u) * cand(u)
                h = show(u) * np.tanh(C)
                ys.append(W_y @ h + b_y)
            outs.append(ys)
            hs.append(h)
            Cs.append(C)
        return {"outputs": np.array(outs), "final_hidden_state": np.array(hs), "final_cell_state": np.array(Cs)}
- problem: lstm-full-network
  bug: h = C = zeros share one array, updated in place
  code: |
    import numpy as np

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        def sg(a): return 1 / (1 + np.exp(-a))
        h = C = np.zeros((X.shape[0], W_f.shape[0]))
        ys = []
        for t in range(X.shape[1]):
            u = np.concatenate((h, X[:, t]), axis=1)
            C *= sg(u @ W_f.T + b_f)
            C += sg(u @ W_i.T + b_i) * np.tanh(u @ W_c.T + b_c)
            h[:] = sg(u @ W_o.T + b_o) * np.tanh(C)
            ys.append(h @ W_y.T + b_y)
        return dict(outputs=np.stack(ys, 1), final_hidden_state=h, final_cell_state=C)
- problem: r2-score
  bug: mean squared error over a total sum of squares
  code: |
    import numpy as np

    def r2_score(y_true, y_pred):
        y, p = np.array(y_true, float), np.array(y_pred, float)
        mse = np.mean((y - p) ** 2)
        tot = np.sum((y - y.mean()) ** 2)
        if tot == 0:
            return 1.0 if mse == 0 else 0.0
        return 1 - mse / tot
- problem: r2-score
  bug: any() rather than all() for constant targets
  code: |
    def r2_score(y_true, y_pred):
        mu = sum(y_true) / len(y_true)
        den = sum((t - mu) ** 2 for t in y_true)
        if den == 0:
            return 1.0 if any(p == mu for p in y_pred) else 0.0
        num = sum((t - p) ** 2 for t, p in zip(y_true, y_pred))
        return 1 - num / den
- problem: metrics-f1-micro
  bug: a miss counts as FP only, through elif
  code: |
    def f1_micro(y_true, y_pred):
        tp = fp = fn = 0
        for t, p in zip(y_true, y_pred):
            if t == p:
                tp += 1
            elif p != t:
                fp += 1
            else:
                fn += 1
        return 2 * tp / (2 * tp + fp + fn)
- problem: metrics-f1-micro
  bug: compares Python lists with a class, so counts are 0
  code: |
    import numpy as np

    def f1_micro(y_true, y_pred):
        TP, FP, FN = 0, 0, 0
        for c in set(y_true + y_pred):
            TP += np.sum((y_true == c) & (y_pred == c))
            FP += np.sum((y_true != c) & (y_pred == c))
            FN += np.sum((y_true == c) & (y_pred != c))
        if 2 * TP + FP + FN == 0:
            return 0.0
        return float(2 * TP / (2 * TP + FP + FN))
- problem: precision-recall-at-k
  bug: '`and` between sets instead of &'
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        hits = len(set(recommended[:k]) and set(relevant))
        return [hits / k, hits / len(relevant)]
- problem: precision-recall-at-k
  bug: breaks one item late
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        hits = 0
        for rank, item in enumerate(recommended):
            if rank > k:
                break
            if item in relevant:
                hits += 1
        print("hits", hits)
        return hits / k, hits / len(relevant)
- problem: remove-stopwords
  bug: removes from the list while looping over it
  code: |
    def remove_stopwords(tokens, stopwords):
        kept = list(tokens)
        for word in kept:
            if word in stopwords:
                kept.remove(word)
        return kept
- problem: remove-stopwords
  bug: appends the token once for every stopword that differs
  code: |
    def remove_stopwords(tokens, stopwords):
        return [t for t in tokens for s in stopwords if t != s]
- problem: word-count-dict
  bug: dict.update replaces counts of earlier sentences
  code: |
    from collections import Counter
    def word_count_dict(sentences):
        counts = {}
        for sentence in sentences:
            counts.update(Counter(sentence))
        return counts
- problem: word-count-dict
  bug: module-level dict keeps counts between calls
  code: |
    counts = {}

    def word_count_dict(sentences):
        for s in sentences:
            for w in s:
                counts[w] = counts.get(w, 0) + 1
        return counts
- problem: bag-of-words
  bug: '`if idx` skips the word at index 0'
  code: |
    import numpy as np

    def bag_of_words_vector(tokens, vocab):
        lookup = {w: i for i, w in enumerate(vocab)}
        vec = np.zeros(len(vocab), dtype=int)
        for t in tokens:
            idx = lookup.get(t)
            if idx:
                vec[idx] += 1
        return vec
- problem: bag-of-words
  bug: fancy-index += counts repeats once
  code: |
    import numpy as np

    def bag_of_words_vector(tokens, vocab):
        ids = [vocab.index(t) for t in tokens if t in vocab]
        bag = np.zeros(len(vocab), dtype=np.int64)
        bag[ids] += 1
        return bag
- problem: gradient-descent-quadratic
  bug: gradient always evaluated at x0
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        x = x0
        for step in range(steps):
            slope = 2 * a * x0 + b
            x -= lr * slope
        return float(x)
- problem: gradient-descent-quadratic
  bug: 'two bugs: lr multiplies only the first term, and one step too few'
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        x = float(x0)
        for _ in range(1, steps):
            x = x - lr * 2 * a * x + b
        return x
- problem: adagrad-optimizer
  bug: += on a list extends it
  code: |
    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        G += [v ** 2 for v in g]
        new_w = [wi - lr * gi / (Gi + eps) ** 0.5 for wi, gi, Gi in zip(w, g, G)]
        return {"new_w": new_w, "new_G": G}
- problem: adagrad-optimizer
  bug: np.dot(g, g) adds one scalar to every sum
  code: |
    import numpy as np

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        w, g, G = map(np.array, (w, g, G))
        G = G + np.dot(g, g)
        w = w - lr * g / np.sqrt(G + eps)
        return {'new_w': w, 'new_G': G}
- problem: rmsprop-optimizer
  bug: returns the old s
  code: |
    import numpy as np

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        w = np.asarray(w); g = np.asarray(g); s = np.asarray(s)
        s_new = beta * s + (1 - beta) * g ** 2
        w = w - lr * g / np.sqrt(s_new + eps)
        return w, s
- problem: rmsprop-optimizer
  bug: loop variables are rebound and the lists never change
  code: |
    import math
    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        for weight, grad, avg in zip(w, g, s):
            avg = beta * avg + (1 - beta) * grad * grad
            weight -= lr * grad / math.sqrt(avg + eps)
        return (w, s)
- problem: adam-step
  bug: (1 - beta) ** t in the correction
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        p, g, m, v = [np.array(a, dtype=float) for a in (param, grad, m, v)]
        m = beta1 * m + (1 - beta1) * g
        v = beta2 * v + (1 - beta2) * g * g
        mh = m / (1 - beta1) ** t
        vh = v / (1 - beta2) ** t
        return p - lr * mh / (np.sqrt(vh) + eps), m, v
- problem: adam-step
  bug: in-place update fails on integer arrays
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = np.array(param), np.array(grad), np.array(m), np.array(v)
        m *= beta1
        m += (1 - beta1) * grad
        v *= beta2
        v += (1 - beta2) * grad ** 2
        param -= lr * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
        return param, m, v
- problem: adam-step
  bug: 'two bugs: t is incremented, and v_hat is corrected with beta1'
  code: |
    import numpy as np

    def ema(old, new, beta):
        return beta * np.array(old) + (1 - beta) * new

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        t += 1
        g = np.array(grad)
        first = ema(m, g, beta1)
        second = ema(v, g ** 2, beta2)
        first_hat = first / (1 - beta1 ** t)
        second_hat = second / (1 - beta1 ** t)
        return np.array(param) - lr * first_hat / (second_hat ** .5 + eps), first, second
- problem: adamw-optimizer
  bug: factoring out lr flips the sign of the decay
  code: |
    import numpy as np

    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        w, m, v, g = (np.asarray(z, float) for z in (w, m, v, grad))
        m = beta1 * m + (1 - beta1) * g
        v = beta2 * v + (1 - beta2) * g ** 2
        w = w - lr * (m / (np.sqrt(v) + eps) - weight_decay * w)
        return {"new_w": w, "new_m": m, "new_v": v}
- problem: adamw-optimizer
  bug: decay term is on its own line and is never applied
  code: |
    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        out = {"new_w": [], "new_m": [], "new_v": []}
        for i in range(len(w)):
            mi = beta1 * m[i] + (1 - beta1) * grad[i]
            vi = beta2 * v[i] + (1 - beta2) * grad[i] ** 2
            wi = w[i] - lr * mi / (vi ** 0.5 + eps)
            - lr * weight_decay * w[i]
            out["new_w"].append(wi)
            out["new_m"].append(mi)
            out["new_v"].append(vi)
        return out
- problem: expected-value
  bug: returns the ValueError rather than raising it
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p) or abs(sum(p) - 1) > 1e-6:
            return ValueError("bad distribution")
        return float(np.dot(x, p))
- problem: expected-value
  bug: bracket of abs is misplaced, so only sums above 1 are refused
  code: |
    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if abs(sum(p)) - 1 > 1e-6:
            raise ValueError("p must sum to 1")
        return float(sum(v * q for v, q in zip(x, p)))
- problem: entropy
  bug: divides counts by the number of classes
  code: |
    from collections import Counter
    from math import log2
    def entropy_node(y):
        y = Counter(y)
        h = 0.0
        for count in y.values():
            p = count / len(y)
            h -= p * log2(p)
        return h
- problem: entropy
  bug: unpacks np.unique in the wrong order
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        counts, classes = np.unique(y, return_counts=True)
        p = counts / len(y)
        p = p[p > 0]
        return float(-(p * np.log2(p)).sum())
- problem: binomial-pmf-cdf
  bug: the cdf loop uses k instead of i in one exponent
  code: |
    from math import comb
    def binomial_pmf_cdf(n, p, k):
        pmf = comb(n, k) * p ** k * (1 - p) ** (n - k)
        cdf = 0.0
        for i in range(k + 1):
            cdf += comb(n, i) * p ** i * (1 - p) ** (n - k)
        return {"pmf": pmf, "cdf": cdf}
- problem: binomial-pmf-cdf
  bug: own factorial recurses for ever on 0
  code: |
    def fact(n):
        if n == 1:
            return 1
        return n * fact(n - 1)

    def binomial_pmf_cdf(n, p, k):
        terms = [fact(n) // (fact(j) * fact(n - j)) * p ** j * (1 - p) ** (n - j) for j in range(k + 1)]
        return {'pmf': terms[-1], 'cdf': sum(terms)}
- problem: binomial-pmf-cdf
  bug: 'two bugs: unbracketed denominator of the coefficient, cdf stops before k'
  code: |
    import math
    def binomial_pmf_cdf(n, p, k):
        def mass(j):
            ways = math.factorial(n) / math.factorial(j) * math.factorial(n - j)
            return ways * p ** j * (1 - p) ** (n - j)
        return {"pmf": mass(k), "cdf": float(sum(mass(j) for j in range(k)))}
- problem: td-value-update
  bug: += with the full update counts the old value twice
  code: |
    def td_value_update(V, s, r, s_next, alpha, gamma):
        table = V[:]
        target = r + gamma * V[s_next]
        table[s] += V[s] + alpha * (target - V[s])
        return table
- problem: td-value-update
  bug: copy method is not called
  code: |
    def td_value_update(V, s, r, s_next, alpha, gamma):
        new_V = V.copy
        new_V[s] = (1 - alpha) * V[s] + alpha * (r + gamma * V[s_next])
        return new_V
- problem: value-iteration-step
  bug: expected value not reset between actions
  code: |
    def value_iteration_step(values, transitions, rewards, gamma):
        new = []
        for s in range(len(values)):
            qs = []
            future = 0
            for a in range(len(rewards[s])):
                for n, prob in enumerate(transitions[s][a]):
                    future += prob * values[n]
                qs.append(rewards[s][a] + gamma * future)
            new.append(max(qs))
        return new
- problem: value-iteration-step
  bug: picks the action by its immediate reward
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        V, P, R = np.array(values), np.array(transitions), np.array(rewards)
        best = R.argmax(axis=1)
        states = np.arange(len(V))
        return R[states, best] + gamma * P[states, best] @ V
- problem: value-iteration-step
  bug: 'two bugs: best starts at 0, and values[s] is used for the next state'
  code: |
    def value_iteration_step(values, transitions, rewards, gamma):
        result = [0.0] * len(values)
        for s, actions in enumerate(transitions):
            for a, probs in enumerate(actions):
                q = rewards[s][a] + gamma * sum(p * values[s] for p in probs)
                if q > result[s]:
                    result[s] = q
        return result
- problem: resnet-identity-block
  bug: x is overwritten, so the shortcut adds the hidden layer
  code: |
    import numpy as np

    def identity_block(x, W1, W2):
        x = np.maximum(np.array(x) @ np.array(W1).T, 0)
        F = x @ np.array(W2).T
        return np.maximum(x + F, 0)
- problem: resnet-identity-block
  bug: .T on a Python list
  code: |
    import numpy as np

    def relu(z):
        return np.maximum(z, 0)

    def identity_block(x, W1, W2):
        x = np.array(x)
        return relu(x + relu(x @ W1.T) @ W2.T)
- problem: resnet-conv-block
  bug: in-place relu helper returns None
  code: |
    import numpy as np

    def relu(z):
        z[z < 0] = 0

    def conv_block(x, W1, W2, Ws):
        x = np.array(x)
        hidden = relu(x @ W1)
        return relu(x @ Ws + hidden @ np.array(W2))
- problem: resnet-conv-block
  bug: a dense helper applies ReLU to every layer
  code: |
    import numpy as np

    def dense(inp, weights):
        return np.matmul(inp, weights).clip(0)

    def conv_block(x, W1, W2, Ws):
        main = dense(dense(x, W1), W2)
        shortcut = dense(x, Ws)
        return (main + shortcut).clip(0)
- problem: resnet-bottleneck
  bug: Ws converted to an array before the None test
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        x, W1, W2, W3, Ws = [np.array(m) for m in (x, W1, W2, W3, Ws)]
        F = np.maximum(np.maximum(x @ W1, 0) @ W2, 0) @ W3
        s = x if Ws is None else x @ Ws
        return np.maximum(s + F, 0)
- problem: resnet-bottleneck
  bug: with no Ws the shortcut is left out
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        out = np.dot(x, W1)
        for W in (W2, W3):
            out = np.dot(np.maximum(0, out), W)
        if Ws is not None:
            out += np.dot(x, Ws)
        return np.maximum(0, out)
- problem: resnet-skip-connection
  bug: 1 + J rather than I + J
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
  bug: skip adds the original x rather than the running gradient
  code: |
    def compute_gradient_with_skip(gradients_F, x):
        grad = x
        for jac in gradients_F:
            grad = x + grad.dot(jac)
        return grad

    def compute_gradient_without_skip(gradients_F, x):
        grad = x
        for jac in gradients_F:
            grad = grad.dot(jac)
        return grad
- problem: resnet-batch-norm
  bug: 'pre mode: relu is applied after the product'
  code: |
    import numpy as np

    def bn(z, g, b):
        return np.array(g) * (z - z.mean(0)) / np.sqrt(z.var(0) + 1e-5) + np.array(b)

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x = np.array(x)
        relu = lambda t: np.maximum(t, 0)
        if mode == "post":
            h = relu(bn(x @ W1, gamma1, beta1))
            y = relu(x + bn(h @ W2, gamma2, beta2))
        else:
            h = relu(bn(x, gamma1, beta1) @ W1)
            y = x + relu(bn(h, gamma2, beta2) @ W2)
        return {"output": y, "mode": mode}
- problem: resnet-batch-norm
  bug: 10e-5 written for ten to the minus five
  code: |
    import numpy as np

    class BatchNorm:
        EPS = 10e-5
        def __init__(self, gamma, beta):
            self.gamma, self.beta = np.array(gamma), np.array(beta)
        def __call__(self, z):
            return self.gamma * (z - np.mean(z, axis=0)) / np.sqrt(np.var(z, axis=0) + self.EPS) + self.beta

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x, W1, W2 = np.array(x), np.array(W1), np.array(W2)
        bn1, bn2 = BatchNorm(gamma1, beta1), BatchNorm(gamma2, beta2)
        if mode == 'pre':
            out = x + np.maximum(bn2(np.maximum(bn1(x), 0) @ W1), 0) @ W2
        else:
            out = np.maximum(x + bn2(np.maximum(bn1(x @ W1), 0) @ W2), 0)
        return {'output': out, 'mode': mode}
  misled: Shows line 8 as [[1.499941], [-1.499941]], its value before beta is added (shared truncated label). Beside the expected [[0.99999], [-1.99999]] that suggests a missing beta, not a wrong eps.
- problem: resnet-batch-norm
  bug: nested helper normalises with the statistics of x, not z
  code: |
    import numpy as np

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x = np.asarray(x, dtype=float)
        def norm(z, gamma, beta):
            mean = x.mean(axis=0)
            var = x.var(axis=0)
            return (z - mean) / np.sqrt(var + 1e-5) * gamma + beta
        if mode == "post":
            h = np.maximum(0, norm(x.dot(W1), gamma1, beta1))
            y = np.maximum(0, x + norm(h.dot(W2), gamma2, beta2))
        else:
            h = np.maximum(0, norm(x, gamma1, beta1)).dot(W1)
            y = x + np.maximum(0, norm(h, gamma2, beta2)).dot(W2)
        return dict(output=y, mode=mode)
- problem: resnet-full-network
  bug: second block's shortcut reads a instead of b
  code: |
    import numpy as np

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        r = lambda z: np.maximum(z, 0)
        a = r(np.array(x) @ conv1)
        b = r(a + r(a @ W1_b1) @ W2_b1)
        c = r(a @ Ws_b2 + r(b @ W1_b2) @ W2_b2)
        return c @ fc
- problem: resnet-full-network
  bug: 'two bugs: reuses step 1''s transposing block, and no ReLU on the stem'
  code: |
    import numpy as np

    def relu(z):
        return np.maximum(0, z)

    def identity_block(x, W1, W2):
        return relu(x + relu(x @ np.array(W1).T) @ np.array(W2).T)

    def conv_block(x, W1, W2, Ws):
        return relu(x @ Ws + relu(x @ W1) @ W2)

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        out = np.dot(x, conv1)
        out = identity_block(out, W1_b1, W2_b1)
        out = conv_block(out, W1_b2, W2_b2, Ws_b2)
        return out @ fc
- problem: rnn-cell
  bug: tanh applied to each term separately
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        from_input = np.tanh(x_t @ W_xh.T)
        from_state = np.tanh(h_prev @ W_hh.T + b_h)
        return from_input + from_state
- problem: rnn-cell
  bug: column-vector convention, W @ x, on a batch
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        return np.tanh(np.dot(W_xh, x_t) + np.dot(W_hh, h_prev) + b_h)
- problem: rnn-hidden-state
  bug: shape is not given as a tuple
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        return np.zeros(batch_size, hidden_dim)
- problem: rnn-hidden-state
  bug: built from int zeros
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        rows = [[0 for _ in range(hidden_dim)] for _ in range(batch_size)]
        return np.array(rows)
- problem: rnn-forward-sequence
  bug: reshape instead of a transpose for the time axis
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        B, T, _ = X.shape
        h, hs = h_0, []
        for t in range(T):
            h = np.tanh(X[:, t] @ W_xh.T + h @ W_hh.T + b_h)
            hs.append(h)
        return {"hidden_states": np.array(hs).reshape(B, T, -1), "final_hidden_state": h}
- problem: rnn-forward-sequence
  bug: reads states[:, t-1] at t=0, so h_0 is ignored
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        batch, steps, _ = X.shape
        states = np.zeros((batch, steps, h_0.shape[1]))
        states[:, 0] = h_0
        for t in range(steps):
            states[:, t] = np.tanh(X[:, t].dot(W_xh.T) + states[:, t - 1].dot(W_hh.T) + b_h)
        return {'hidden_states': states, 'final_hidden_state': states[:, -1]}
- problem: rnn-forward-sequence
  bug: appends one array that is updated in place
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        h = h_0.copy()
        history = []
        for x in X.transpose(1, 0, 2):
            np.tanh(x @ W_xh.T + h @ W_hh.T + b_h, out=h)
            history.append(h)
        return {"hidden_states": np.stack(history, axis=1), "final_hidden_state": h}
- problem: rnn-bptt
  bug: the bias gradient is taken from dh_next instead of dz
  code: |
    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        dz = dh_next * (1 - h_t ** 2)
        g = {}
        g["dh_prev"] = dz @ W_hh
        g["dx"] = dz @ W_xh
        g["dW_hh"] = dz.T @ h_prev
        g["dW_xh"] = dz.T @ x_t
        g["db_h"] = dh_next.sum(axis=0)
        return g
- problem: rnn-bptt
  bug: 'two bugs: (1 - h)**2 as the slope, and dW_hh uses h_t'
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        dtanh = np.square(1 - h_t)
        dz = np.multiply(dh_next, dtanh)
        return dict(dh_prev=dz.dot(W_hh), dx=dz.dot(W_xh), dW_hh=dz.T.dot(h_t), dW_xh=dz.T.dot(x_t), db_h=dz.sum(0))
- problem: rnn-vanishing-gradients
  bug: takes the last singular value, thinking they ascend
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        _, sv, _ = np.linalg.svd(W_hh)
        s = sv[-1]
        return [s ** k for k in range(T)]
- problem: rnn-vanishing-gradients
  bug: norm of the matrix power rather than power of the norm
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        M = np.eye(len(W_hh))
        bounds = []
        while len(bounds) < T:
            bounds.append(np.linalg.norm(M, 2))
            M = M @ W_hh
        return bounds
- problem: rnn-full-network
  bug: new state is never fed back
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        h_prev = h_0
        outputs = []
        for t in range(X.shape[1]):
            h_t = np.tanh(X[:, t, :] @ W_xh.T + h_prev @ W_hh.T + b_h)
            outputs.append(h_t @ W_hy.T + b_y)
        h_prev = h_t
        return {"outputs": np.stack(outputs, axis=1), "final_hidden_state": h_prev}
- problem: rnn-full-network
  bug: final state is H[-1], the last sequence, not the last step
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        pre = X @ W_xh.T + b_h
        H = np.empty_like(pre)
        h = h_0
        for t in range(pre.shape[1]):
            h = H[:, t] = np.tanh(pre[:, t] + h @ W_hh.T)
        return {'outputs': H @ W_hy.T + b_y, 'final_hidden_state': H[-1]}
- problem: pad-sequences
  bug: len(max(seqs)) is the lexicographically largest, not the longest
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=int)
        L = len(max(seqs)) if max_len is None else max_len
        return np.array([(s + [pad_value] * L)[:L] for s in seqs], dtype=int)
- problem: pad-sequences
  bug: 'two bugs: `or` treats max_len=0 as None, and np.ones makes floats'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        width = max_len or max((len(s) for s in seqs), default=0)
        batch = np.ones((len(seqs), width)) * pad_value
        for row, seq in enumerate(seqs):
            seq = seq[:width]
            batch[row, :len(seq)] = seq
        return batch
- problem: pad-sequences
  bug: treats max_len as a cap on the longest length
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        longest = max(map(len, seqs), default=0)
        if max_len is not None:
            longest = min(longest, max_len)
        out = np.full((len(seqs), longest), pad_value)
        for i, s in enumerate(seqs):
            for j, tok in enumerate(s[:longest]):
                out[i, j] = tok
        return out
- problem: positional-encoding
  bug: steps i by 2 and doubles it again
  code: |
    import math
    def positional_encoding(seq_len, d_model, base=10000.0):
        pe = [[0.0] * d_model for _ in range(seq_len)]
        for pos in range(seq_len):
            for i in range(0, d_model, 2):
                angle = pos / base ** (2 * i / d_model)
                pe[pos][i] = math.sin(angle)
                if i + 1 < d_model:
                    pe[pos][i + 1] = math.cos(angle)
        return pe
- problem: positional-encoding
  bug: cosine is taken of the column already replaced by its sine
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pair = np.arange(d_model) // 2
        table = np.arange(seq_len)[:, None] / np.power(base, 2 * pair / d_model)
        table[:, 0::2] = np.sin(table[:, 0::2])
        table[:, 1::2] = np.cos(table[:, 0:-1:2])
        return table
- problem: positional-encoding
  bug: 2 * i // 2 undoes the pairing by precedence
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        p = np.arange(seq_len).reshape(-1, 1)
        i = np.arange(d_model)
        ang = p / base ** (2 * i // 2 / d_model)
        return np.where(i % 2 == 0, np.sin(ang), np.cos(ang))
- problem: mean-median-mode
  bug: max over the dict gives the largest key
  code: |
    import numpy as np

    def mean_median_mode(x):
        freq = {}
        for v in x:
            freq[v] = freq.get(v, 0) + 1
        return {"mean": float(np.mean(x)), "median": float(np.median(x)), "mode": float(max(freq))}
- problem: mean-median-mode
  bug: sorted(x) is thrown away
  code: |
    def mean_median_mode(x):
        n = len(x)
        sorted(x)
        if n % 2:
            median = x[n // 2]
        else:
            median = (x[n // 2 - 1] + x[n // 2]) / 2
        return {'mean': sum(x) / n, 'median': median, 'mode': max(x, key=x.count)}
- problem: mean-median-mode
  bug: 'two bugs: even median uses mid and mid+1, mode is the count'
  code: |
    from collections import Counter
    def mean_median_mode(x):
        s = sorted(x)
        mid = len(s) // 2
        med = s[mid] if len(s) % 2 == 1 else (s[mid] + s[mid + 1]) / 2
        return {"mean": sum(s) / len(s), "median": med, "mode": float(Counter(s).most_common(1)[0][1])}
- problem: covariance-matrix
  bug: / n - 1 without brackets
  code: |
    import numpy as np

    def covariance_matrix(X):
        X = np.array(X, dtype=float)
        n = X.shape[0]
        Xc = X - X.mean(axis=0)
        return Xc.T @ Xc / n - 1
- problem: covariance-matrix
  bug: fills only the upper triangle
  code: |
    import numpy as np

    def covariance_matrix(X):
        N, D = len(X), len(X[0])
        means = [sum(r[j] for r in X) / N for j in range(D)]
        C = np.zeros((D, D))
        for j in range(D):
            for k in range(j, D):
                C[j, k] = sum((r[j] - means[j]) * (r[k] - means[k]) for r in X) / (N - 1)
        return C
- problem: t-test-one-sample
  bug: deviations are measured from mu0
  code: |
    import math
    def t_test_one_sample(x, mu0):
        n = len(x)
        m = sum(x) / n
        s = math.sqrt(sum((v - mu0) ** 2 for v in x) / (n - 1))
        return (m - mu0) / (s / math.sqrt(n))
- problem: t-test-one-sample
  bug: 'two bugs: population std, and divides by sqrt(n) again for lack of brackets'
  code: |
    import numpy as np

    def t_test_one_sample(x, mu0):
        return (np.mean(x) - mu0) / np.std(x) / np.sqrt(len(x))
  misled: Credits np.std(x) as the standard error. They are equal only at N=2, and that call is one of the two bugs.
- problem: logistic-regression
  bug: y as a column broadcasts the error to N by N
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        n, d = X.shape
        w = np.zeros((d, 1))
        b = 0.0
        for _ in range(steps):
            p = 1 / (1 + np.exp(-(X @ w + b)))
            err = p - y
            w = w - lr * X.T @ err / n
            b = b - lr * err.mean()
        return w.flatten(), b
- problem: logistic-regression
  bug: gradient accumulators are never zeroed
  code: |
    import numpy as np

    class Model:
        def __init__(self, d):
            self.w, self.b = np.zeros(d), 0.0
            self.dw, self.db = np.zeros(d), 0.0

        def backward(self, X, y):
            err = 1 / (1 + np.exp(-(X @ self.w + self.b))) - y
            self.dw += X.T @ err / len(y)
            self.db += err.mean()

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        model = Model(X.shape[1])
        for epoch in range(steps):
            model.backward(X, y)
            model.w -= lr * model.dw
            model.b -= lr * model.db
        return model.w, float(model.b)
- problem: logistic-regression
  bug: uses thresholded predictions in the gradient
  code: |
    import numpy as np

    def predict(X, w, b):
        prob = 1 / (1 + np.exp(-(np.dot(X, w) + b)))
        return (prob >= 0.5).astype(float)

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights, bias = np.zeros(X.shape[1]), 0.0
        for i in range(steps):
            diff = predict(X, weights, bias) - y
            weights -= lr * np.dot(X.T, diff) / len(X)
            bias -= lr * np.sum(diff) / len(X)
            if i % 200 == 0:
                print("step", i, "errors", np.abs(diff).sum())
        return weights, bias
- problem: dropout
  bug: draws normal numbers rather than uniform ones
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.array(x, dtype=float)
        rng = rng or np.random.default_rng()
        pattern = (rng.standard_normal(x.shape) >= p) / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: the output is scaled twice
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random.default_rng()
        arr = np.asarray(x, float)
        keep = 1 - p
        mask = rng.binomial(1, keep, size=arr.shape) / keep
        return arr * mask / keep, mask
- problem: dropout
  bug: calls rng.rand, which Generator lacks
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.array(x, dtype=np.float64)
        gen = np.random if rng is None else rng
        m = np.where(gen.rand(*x.shape) < p, 0.0, 1 / (1 - p))
        return (x * m, m)
- problem: transformers-tokenization
  bug: sorts and dedups before lower-casing
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token, self.unk_token, self.bos_token, self.eos_token = "<PAD>", "<UNK>", "<BOS>", "<EOS>"

        def build_vocab(self, texts):
            self.word_to_id = {"<PAD>": 0, "<UNK>": 1, "<BOS>": 2, "<EOS>": 3}
            for w in sorted(set(" ".join(texts).split())):
                self.word_to_id.setdefault(w.lower(), len(self.word_to_id))
            self.id_to_word = {i: w for w, i in self.word_to_id.items()}
            self.vocab_size = len(self.word_to_id)

        def encode(self, text):
            return [self.word_to_id.get(w, 1) for w in text.lower().split()]

        def decode(self, ids):
            return " ".join(self.id_to_word.get(i, self.unk_token) for i in ids)
- problem: transformers-tokenization
  bug: joins the texts with no separator
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token = '<PAD>'
            self.unk_token = '<UNK>'
            self.bos_token = '<BOS>'
            self.eos_token = '<EOS>'

        def build_vocab(self, texts):
            corpus = ''.join(texts).lower()
            words = [self.pad_token, self.unk_token, self.bos_token, self.eos_token] + sorted(set(corpus.split()))
            self.id_to_word = dict(enumerate(words))
            self.word_to_id = dict(zip(words, range(len(words))))
            self.vocab_size = len(words)

        def encode(self, text):
            return [self.word_to_id[w] if w in self.word_to_id else 1 for w in text.lower().split()]

        def decode(self, ids):
            return ' '.join([self.id_to_word.get(i, '<UNK>') for i in ids])
- problem: transformers-tokenization
  bug: 'two bugs: unknown words encode as the string, decode leaves a trailing space'
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token = "<PAD>"
            self.unk_token = "<UNK>"
            self.bos_token = "<BOS>"
            self.eos_token = "<EOS>"

        def build_vocab(self, texts):
            seen = {w for t in texts for w in t.lower().split()}
            self.word_to_id = {t: i for i, t in enumerate(["<PAD>", "<UNK>", "<BOS>", "<EOS>", *sorted(seen)])}
            self.id_to_word = {v: k for k, v in self.word_to_id.items()}
            self.vocab_size = len(self.id_to_word)

        def encode(self, text):
            return [self.word_to_id.get(w, self.unk_token) for w in text.lower().split()]

        def decode(self, ids):
            sentence = ""
            for i in ids:
                sentence += self.id_to_word.get(i, self.unk_token) + " "
            return sentence
  misled: The clue lists encoded as right, but it is [4, '<UNK>', 4] on the input shown and scores 1.11/30.
- problem: transformers-multi-head-attention
  bug: head slice starts at h rather than h*d
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        q, k, v = Q @ W_q, K @ W_k, V @ W_v
        d = Q.shape[-1] // num_heads
        heads = []
        for h in range(num_heads):
            cols = slice(h, h + d)
            s = np.exp(q[..., cols] @ k[..., cols].swapaxes(1, 2) / np.sqrt(d))
            heads.append(s / s.sum(-1, keepdims=True) @ v[..., cols])
        return np.concatenate(heads, axis=-1) @ W_o
- problem: transformers-multi-head-attention
  bug: einsum repeats the key index wrongly, so the weights sum out
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        B, S, D = Q.shape
        split = lambda t: t.reshape(B, S, num_heads, -1)
        q, k, v = split(Q @ W_q), split(K @ W_k), split(V @ W_v)
        scores = np.einsum("bqhd,bkhd->bhqk", q, k) / (D // num_heads) ** 0.5
        att = np.exp(scores - scores.max(-1, keepdims=True))
        att /= att.sum(-1, keepdims=True)
        ctx = np.einsum("bhqk,bqhd->bqhd", att, v)
        return ctx.reshape(B, S, D) @ W_o
- problem: transformers-multi-head-attention
  bug: 'two bugs: scale by sqrt(D), heads merged without transposing back'
  code: |
    import numpy as np

    def softmax(a):
        e = np.exp(a - np.max(a, axis=-1, keepdims=True))
        return e / np.sum(e, axis=-1, keepdims=True)

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        batch, seq, d_model = Q.shape
        def heads(t):
            return t.reshape(batch, seq, num_heads, d_model // num_heads).transpose(0, 2, 1, 3)
        Q, K, V = heads(Q @ W_q), heads(K @ W_k), heads(V @ W_v)
        weights = softmax(Q @ K.transpose(0, 1, 3, 2) / np.sqrt(d_model))
        return (weights @ V).reshape(batch, seq, d_model) @ W_o
- problem: transformers-feed-forward
  bug: flattens the batch and never restores it
  code: |
    import numpy as np

    def feed_forward(x, W1, b1, W2, b2):
        x = x.reshape(-1, x.shape[-1])
        h = np.maximum(x @ W1 + b1, 0)
        y = h @ W2 + b2
        return y.reshape(x.shape)
- problem: transformers-feed-forward
  bug: uses the ReLU's mask as the activation
  code: |
    import numpy as np

    def feed_forward(x, W1, b1, W2, b2):
        pre_activation = np.matmul(x, W1) + b1
        activation = np.where(pre_activation > 0, 1, 0)
        return np.matmul(activation, W2) + b2
- problem: transformers-layer-normalization
  bug: gamma multiplies the shift too
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        y = x - x.mean(-1, keepdims=True)
        y /= np.sqrt(x.var(-1, keepdims=True) + eps)
        y += beta
        y *= gamma
        return y
- problem: transformers-layer-normalization
  bug: takes the root of the std
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        mu = np.mean(x, axis=-1, keepdims=True)
        sigma = np.std(x, axis=-1, keepdims=True)
        return gamma * (x - mu) / np.sqrt(sigma + eps) + beta
- problem: transformers-layer-normalization
  bug: D is len(x), the first axis
  code: |
    def layer_norm(x, gamma, beta, eps=1e-06):
        D = len(x)
        mean = x.sum(axis=-1, keepdims=True) / D
        variance = ((x - mean) ** 2).sum(axis=-1, keepdims=True) / D
        return (x - mean) / (variance + eps) ** 0.5 * gamma + beta
- problem: transformers-encoder-block
  bug: feed-forward reads x rather than y
  code: |
    import numpy as np

    def ln(t, g, b):
        return g * (t - t.mean(-1, keepdims=True)) / np.sqrt(t.var(-1, keepdims=True) + 1e-6) + b

    def mha(x, Wq, Wk, Wv, Wo, n):
        outs = []
        for q, k, v in zip(*(np.split(x @ W, n, axis=-1) for W in (Wq, Wk, Wv))):
            a = np.exp(q @ k.transpose(0, 2, 1) / np.sqrt(q.shape[-1]))
            outs.append(a / a.sum(-1, keepdims=True) @ v)
        return np.concatenate(outs, -1) @ Wo

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        y = ln(x + mha(x, W_q, W_k, W_v, W_o, num_heads), gamma1, beta1)
        ff = np.maximum(0, x @ W1 + b1) @ W2 + b2
        return ln(y + ff, gamma2, beta2)
- problem: transformers-encoder-block
  bug: softmax helper from the 2-D problem uses axis=1, the heads
  code: |
    import numpy as np

    def softmax(s):
        e = np.exp(s - s.max(axis=1, keepdims=True))
        return e / e.sum(axis=1, keepdims=True)

    def layer_norm(x, gamma, beta, eps=1e-6):
        c = x - x.mean(axis=-1, keepdims=True)
        return gamma * c / np.sqrt((c ** 2).mean(axis=-1, keepdims=True) + eps) + beta

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        B, S, D = x.shape
        d = D // num_heads
        q, k, v = [(x @ W).reshape(B, S, num_heads, d).swapaxes(1, 2) for W in (W_q, W_k, W_v)]
        att = (softmax(q @ k.swapaxes(2, 3) / np.sqrt(d)) @ v).swapaxes(1, 2).reshape(B, S, D) @ W_o
        x = layer_norm(x + att, gamma1, beta1)
        return layer_norm(x + np.maximum(x @ W1 + b1, 0) @ W2 + b2, gamma2, beta2)
- problem: transformers-encoder-block
  bug: calls helpers from earlier steps without copying them in
  code: |
    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        attended = multi_head_attention(x, x, x, W_q, W_k, W_v, W_o, num_heads)
        y = layer_norm(x + attended, gamma1, beta1)
        return layer_norm(y + feed_forward(y, W1, b1, W2, b2), gamma2, beta2)
- problem: vae-encoder
  bug: takes a log of the layer's output
  code: |
    import numpy as np

    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        mean = x.dot(W_mu) + b_mu
        sigma = x.dot(W_logvar) + b_logvar
        return {"mu": mean, "log_var": np.log(sigma ** 2)}
- problem: vae-encoder
  bug: key spelt logvar
  code: |
    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        linear = lambda W, b: x @ W + b
        return {'mu': linear(W_mu, b_mu), 'logvar': linear(W_logvar, b_logvar)}
- problem: vae-reparameterization
  bug: halves outside the exp
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        std = np.exp(log_var) / 2
        return mu + std * epsilon
- problem: vae-reparameterization
  bug: reads the dot as a matrix product
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        sigma = np.sqrt(np.exp(log_var))
        z = mu + np.dot(sigma, epsilon)
        return z
- problem: vae-decoder
  bug: computes the sigmoid but returns the logits
  code: |
    import numpy as np

    def sigmoid(a):
        return 1 / (1 + np.exp(-a))

    def vae_decoder(z, W_dec, b_dec):
        a = z @ W_dec + b_dec
        sigmoid(a)
        return a
- problem: vae-decoder
  bug: math.exp on an array
  code: |
    import numpy as np
    import math
    def vae_decoder(z, W_dec, b_dec):
        logits = np.matmul(z, W_dec) + b_dec
        return 1 / (1 + math.exp(-logits))
- problem: vae-kl-divergence
  bug: the 1 is subtracted once for each sample, not each latent
  code: |
    import numpy as np

    def kl_divergence(mu, log_var):
        per_sample = 0.5 * (np.sum(mu ** 2, 1) + np.sum(np.exp(log_var), 1) - 1 - np.sum(log_var, 1))
        return float(per_sample.mean())
- problem: vae-kl-divergence
  bug: 'two bugs: the paper''s formula without its minus, and mu * 2 for mu ** 2'
  code: |
    import numpy as np

    def kl_divergence(mu, log_var):
        kld = 0.5 * np.sum(1 + log_var - mu * 2 - np.exp(log_var))
        return kld / mu.shape[0]
- problem: vae-elbo-loss
  bug: norm of the error is not squared
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        rec = np.linalg.norm(x - reconstruction, axis=1).mean()
        kl = (0.5 * (mu ** 2 + np.exp(log_var) - 1 - log_var)).sum(1).mean()
        return {"total_loss": rec + kl, "reconstruction_loss": rec, "kl_loss": kl}
- problem: vae-elbo-loss
  bug: total adds the running sums at each sample
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        B = len(x)
        R = KL = total = 0.0
        for n in range(B):
            R += np.sum((x[n] - reconstruction[n]) ** 2)
            KL += np.sum(mu[n] ** 2 + np.exp(log_var[n]) - 1 - log_var[n]) / 2
            total += R + KL
        return {'total_loss': total / B, 'reconstruction_loss': R / B, 'kl_loss': KL / B}
- problem: vae-full-network
  bug: z aliases mu and is updated in place
  code: |
    import numpy as np

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        mu = x @ W_mu + b_mu
        log_var = x @ W_logvar + b_logvar
        z = mu
        z += np.exp(0.5 * log_var) * epsilon
        rec = 1 / (1 + np.exp(-(z @ W_dec + b_dec)))
        return {"reconstruction": rec, "mu": mu, "log_var": log_var, "z": z}
- problem: vae-full-network
  bug: helper called with its arguments in the wrong order
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        return mu + np.exp(log_var / 2) * epsilon

    def decode(z, W, b):
        return 1 / (1 + np.exp(-(z.dot(W) + b)))

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        m = x.dot(W_mu) + b_mu
        v = x.dot(W_logvar) + b_logvar
        z = reparameterize(m, epsilon, v)
        return dict(reconstruction=decode(z, W_dec, b_dec), mu=m, log_var=v, z=z)
- problem: global-avg-pooling
  bug: / H * W without brackets
  code: |
    def global_avg_pool(x):
        H, W = x.shape[-2:]
        return x.sum(axis=(-2, -1)) / H * W
- problem: global-avg-pooling
  bug: adds a batch axis, then tests ndim of the new x and never removes it
  code: |
    import numpy as np

    def global_avg_pool(x):
        if x.ndim == 3:
            x = x[np.newaxis]
        pooled = x.mean(axis=2).mean(axis=2)
        if x.ndim == 3:
            return pooled[0]
        return pooled
- problem: iou-bounding-box
  bug: abs instead of clamping the overlap
  code: |
    def iou(box_a, box_b):
        ax1, ay1, ax2, ay2 = box_a
        bx1, by1, bx2, by2 = box_b
        inter = abs(min(ax2, bx2) - max(ax1, bx1)) * abs(min(ay2, by2) - max(ay1, by1))
        union = (ax2 - ax1) * (ay2 - ay1) + (bx2 - bx1) * (by2 - by1) - inter
        return inter / union if union else 0.0
- problem: iou-bounding-box
  bug: area helper pairs the wrong coordinates
  code: |
    def area(b):
        return (b[1] - b[0]) * (b[3] - b[2])

    def iou(box_a, box_b):
        w = max(0, min(box_a[2], box_b[2]) - max(box_a[0], box_b[0]))
        h = max(0, min(box_a[3], box_b[3]) - max(box_a[1], box_b[1]))
        overlap = w * h
        total = area(box_a) + area(box_b) - overlap
        if total == 0:
            return 0.0
        return overlap / total
- problem: iou-bounding-box
  bug: apart test needs both axes to be apart
  code: |
    import numpy as np

    def iou(box_a, box_b):
        a, b = np.array(box_a, float), np.array(box_b, float)
        wh = np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])
        if np.all(wh <= 0):
            return 0.0
        i = wh.prod()
        u = (a[2:] - a[:2]).prod() + (b[2:] - b[:2]).prod() - i
        return float(i / u) if u > 0 else 0.0
  misled: Credits the sum of the two areas as the union and flags no stage. The code's union is 35, not 32, as its intersection is negative.
- problem: anchor-box-generation
  bug: s holds the stride and then the scale
  code: |
    from math import sqrt
    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        s = image_size / feature_size
        boxes = []
        for i in range(feature_size):
            for j in range(feature_size):
                x, y = (j + 0.5) * s, (i + 0.5) * s
                for s in scales:
                    for r in aspect_ratios:
                        w, h = s * sqrt(r), s / sqrt(r)
                        boxes.append([x - w / 2, y - h / 2, x + w / 2, y + h / 2])
        return boxes
- problem: anchor-box-generation
  bug: zips scales with ratios
  code: |
    import numpy as np
    import itertools
    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        stride = image_size / feature_size
        centres = (np.arange(feature_size) + 0.5) * stride
        half = [(s * r ** 0.5 / 2, s / r ** 0.5 / 2) for s, r in zip(scales, aspect_ratios)]
        return [[cx - w, cy - h, cx + w, cy + h] for cy, cx in itertools.product(centres, centres) for w, h in half]
- problem: anchor-box-generation
  bug: 'two bugs: integer stride, and the top is centre plus half'
  code: |
    import numpy as np

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        step = image_size // feature_size
        anchors = []
        for cell in range(feature_size ** 2):
            row, col = divmod(cell, feature_size)
            cx = (col + .5) * step
            cy = (row + .5) * step
            for scale in scales:
                for ratio in aspect_ratios:
                    width = scale * np.sqrt(ratio)
                    height = scale / np.sqrt(ratio)
                    anchors.append((cx - width / 2, cy + height / 2, cx + width / 2, cy - height / 2))
        return anchors
- problem: vit-patch-embedding
  bug: patch index used as the pixel offset
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        B, H, W, C = image.shape
        P = patch_size
        seq = []
        for i in range(H // P):
            for j in range(W // P):
                seq.append(image[:, i:i + P, j:j + P, :].reshape(B, -1))
        return np.stack(seq, axis=1) @ W_proj + bias
- problem: vit-patch-embedding
  bug: range stops early and loses the last full patch
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        result = []
        for img in image:
            tokens = []
            for top in range(0, img.shape[0] - patch_size, patch_size):
                for left in range(0, img.shape[1] - patch_size, patch_size):
                    flat = img[top:top + patch_size, left:left + patch_size].flatten()
                    tokens.append(flat.dot(W_proj) + bias)
            result.append(tokens)
        return np.array(result)
- problem: vit-patch-embedding
  bug: crop by a negative remainder empties the image when it is 0
  code: |
    def patch_embed(image, patch_size, W_proj, bias):
        b, h, w, c = image.shape
        p = patch_size
        image = image[:, :-(h % p), :-(w % p)]
        x = image.reshape(b, h // p, p, w // p, p, c).transpose(0, 1, 3, 2, 4, 5)
        return x.reshape(b, -1, p * p * c) @ W_proj + bias
- problem: vit-position-embedding
  bug: indexes pos_embed by the image
  code: |
    import numpy as np

    def add_position_embedding(patches, pos_embed):
        out = np.empty_like(patches)
        for b in range(patches.shape[0]):
            for n in range(patches.shape[1]):
                out[b, n] = patches[b, n] + pos_embed[b, n]
        return out
- problem: vit-position-embedding
  bug: repeats along the wrong layout, so positions are mixed
  code: |
    import numpy as np

    def add_position_embedding(patches, pos_embed):
        B = len(patches)
        pos = np.repeat(pos_embed, B).reshape(patches.shape)
        return patches + pos
- problem: vit-class-token
  bug: token is written over the first patch
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        B, N, D = patches.shape
        seq = np.zeros((B, N + 1, D))
        seq[:, :N] = patches
        seq[:, 0] = cls_token[0, 0]
        return seq
- problem: vit-class-token
  bug: expects concatenate to broadcast
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        return np.concatenate((cls_token, patches), axis=1)
- problem: vit-encoder-block
  bug: in-place LN changes the residual stream
  code: |
    import numpy as np

    def LN(t):
        t -= t.mean(-1, keepdims=True)
        return t / np.sqrt(t.var(-1, keepdims=True) + 1e-6)

    def gelu(u):
        return 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3)))

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        B, N, D = x.shape
        n = LN(x)
        q, k, v = ((n @ W).reshape(B, N, num_heads, -1).transpose(0, 2, 1, 3) for W in (Wq, Wk, Wv))
        a = np.exp(q @ k.transpose(0, 1, 3, 2) / np.sqrt(D / num_heads))
        a /= a.sum(-1, keepdims=True)
        y = x + (a @ v).transpose(0, 2, 1, 3).reshape(B, N, D) @ Wo
        return y + gelu(LN(y) @ W1) @ W2
- problem: vit-encoder-block
  bug: gelu's constant multiplies only u
  code: |
    import numpy as np
    import math
    def norm(x):
        return (x - x.mean(axis=2, keepdims=True)) / np.sqrt(x.var(axis=2, keepdims=True) + 1e-6)

    def gelu(u):
        inner = math.sqrt(2 / math.pi) * u + 0.044715 * u ** 3
        return 0.5 * u * (1 + np.tanh(inner))

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        h = norm(x)
        d = x.shape[2] // num_heads
        merged = np.zeros_like(x)
        for b in range(len(x)):
            for i in range(num_heads):
                c = slice(i * d, (i + 1) * d)
                w = np.exp((h[b] @ Wq[:, c]) @ (h[b] @ Wk[:, c]).T / math.sqrt(d))
                merged[b, :, c] = (w / w.sum(axis=1, keepdims=True)) @ (h[b] @ Wv[:, c])
        x = x + merged @ Wo
        return x + gelu(norm(x) @ W1) @ W2
- problem: vit-mlp-head
  bug: variance taken over the whole batch
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        t = encoder_output[:, 0]
        centred = t - t.mean(axis=1, keepdims=True)
        var = np.mean(centred ** 2)
        return (centred / np.sqrt(var + 1e-6)) @ W_head
- problem: vit-mlp-head
  bug: 10^-6 is an XOR
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        cls = encoder_output[:, 0, :]
        mu, s2 = cls.mean(-1)[:, None], cls.var(-1)[:, None]
        return np.dot((cls - mu) / np.sqrt(s2 + (10^-6)), W_head)
- problem: vit-full-network
  bug: every block reads the embedded tokens, so only the last counts
  code: |
    import numpy as np

    def ln(x):
        return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)

    def block(x, n, Wq, Wk, Wv, Wo, W1, W2):
        B, N, D = x.shape
        q, k, v = [(ln(x) @ W).reshape(B, N, n, -1).swapaxes(1, 2) for W in (Wq, Wk, Wv)]
        a = np.exp(q @ k.swapaxes(2, 3) / np.sqrt(D // n))
        y = x + (a / a.sum(-1, keepdims=True) @ v).swapaxes(1, 2).reshape(B, N, D) @ Wo
        u = ln(y) @ W1
        return y + 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3))) @ W2

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        B, H, W, C = image.shape
        P = patch_size
        patches = np.stack([image[:, i*P:i*P+P, j*P:j*P+P].reshape(B, -1) for i in range(H // P) for j in range(W // P)], 1)
        tokens = np.concatenate([np.tile(cls_token, (B, 1, 1)), patches @ W_patch + patch_bias], 1) + pos_embed
        for weights in encoder_weights:
            out = block(tokens, num_heads, **weights)
        return ln(out[:, 0]) @ W_head
- problem: vit-full-network
  bug: 'two bugs: class token goes last, and no final LN'
  code: |
    import numpy as np

    def layer_norm(x):
        mu = x.mean(axis=-1, keepdims=True)
        return (x - mu) / np.sqrt(x.var(axis=-1, keepdims=True) + 1e-6)

    def gelu(u):
        return u / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (u + 0.044715 * u ** 3)))

    def attention(x, w, heads):
        parts = []
        for q, k, v in zip(*[np.split(x @ w[name], heads, axis=2) for name in ("Wq", "Wk", "Wv")]):
            e = np.exp(q @ k.transpose(0, 2, 1) / q.shape[2] ** 0.5)
            parts.append((e / e.sum(axis=2, keepdims=True)) @ v)
        return np.concatenate(parts, axis=2) @ w["Wo"]

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        B, H, W, C = image.shape
        p = patch_size
        gh, gw = H // p, W // p
        x = image[:, :gh * p, :gw * p].reshape(B, gh, p, gw, p, C).swapaxes(2, 3).reshape(B, gh * gw, -1)
        x = x @ W_patch + patch_bias
        x = np.append(x, cls_token.repeat(B, axis=0), axis=1) + pos_embed
        for w in encoder_weights:
            x = x + attention(layer_norm(x), w, num_heads)
            x = x + gelu(layer_norm(x) @ w["W1"]) @ w["W2"]
        return x[:, 0] @ W_head
- problem: pytorch-beam-search
  bug: scores extensions by the last token only
  code: |
    def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
        beams = [([start_token], 0.0)]
        done = []
        for _ in range(max_len):
            cands = []
            for seq, score in beams:
                for tok, score in enumerate(log_probs_fn(seq)):
                    cands.append((seq + [tok], score))
            cands.sort(key=lambda c: -c[1])
            top = cands[:beam_width]
            done += [c for c in top if c[0][-1] == end_token]
            beams = [c for c in top if c[0][-1] != end_token]
            if not beams:
                break
        best = max(done + beams, key=lambda c: c[1])[0]
        return best[:-1] if best[-1] == end_token else best
- problem: pytorch-beam-search
  bug: 'two bugs: tuples sorted in reverse break ties the wrong way, and retired beams always win'
  code: |
    import heapq
    def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
        live, finished = [(0.0, [start_token])], []
        rounds = 0
        while live and rounds < max_len:
            rounds += 1
            best = heapq.nlargest(beam_width, [(s + lp, t + [i]) for s, t in live for i, lp in enumerate(log_probs_fn(t))])
            live = []
            for s, t in best:
                if t[-1] == end_token:
                    finished.append((s, t[:-1]))
                else:
                    live.append((s, t))
        return max(finished or live)[1]
