# Wrong solutions that a model wrote from the statements alone. The bugs are model-labelled, and so
# is `misled`, which describes the report of the first run.
- problem: relu-activation
  bug: 'Line 4: the comprehension handles only a flat list, so nested input raises a TypeError.'
  misled: It advises comparing the list's items one by one, which the code does already.
  code: |
    import numpy as np

    def relu(x):
        return np.array([max(0.0, v) for v in x], dtype=float)
- problem: leaky-relu
  bug: 'Line 5: the maximum of x and alpha*x picks the wrong branch when alpha is above 1.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = np.asarray(x, dtype=np.float64)
        return np.maximum(alpha * x, x)
- problem: leaky-relu
  bug: 'Line 5: the recursive call drops alpha, so nested lists always use 0.01.'
  code: |
    def leaky_relu(x, alpha=0.01):
        result = []
        for item in x:
            if isinstance(item, list):
                result.append(leaky_relu(item))
            elif item >= 0:
                result.append(float(item))
            else:
                result.append(alpha * item)
        return result
- problem: leaky-relu
  bug: 'Line 6: the scaled values are written into an integer array and truncated when x holds ints.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        out = np.array(x)
        neg = out < 0
        out[neg] = out[neg] * alpha
        return out.astype(float)
- problem: sigmoid
  bug: 'Line 5: e^x / (1 + e^x) is inf / inf, a NaN, for large positive inputs.'
  code: |
    import numpy as np

    def sigmoid(x):
        e = np.exp(np.array(x, dtype=float))
        return e / (e + 1)
- problem: sigmoid
  bug: 'Line 6: math.exp raises OverflowError for large negative inputs.'
  code: |
    import math

    def sigmoid(x):
        if type(x) == list:
            return [sigmoid(v) for v in x]
        return 1 / (1 + math.exp(-x))
- problem: sigmoid
  bug: 'Line 4: clipping to 10 is too tight, so the tails are off by about 4.5e-5.'
  code: |
    import numpy as np

    def sigmoid(x):
        z = np.clip(x, -10, 10)  # avoid overflow
        s = 1.0 / (1.0 + np.exp(-z))
        return s
- problem: tanh-activation
  bug: 'Line 6: the identity with the sigmoid lacks the factor 2 inside, which gives tanh(x/2).'
  code: |
    import numpy as np

    def tanh(x):
        # tanh is just a rescaled sigmoid
        x = np.array(x, dtype=float)
        sig = 1 / (1 + np.exp(-x))
        return 2 * sig - 1
- problem: tanh-activation
  bug: 'Line 6: the denominator has no brackets, so e^-x is added after the division.'
  code: |
    import numpy as np

    def tanh(x):
        a = np.exp(np.array(x))
        b = np.exp(-np.array(x))
        return (a - b) / a + b
- problem: softmax
  bug: 'Line 5: the maximum of the whole matrix is subtracted, so rows far below it become 0 / 0.'
  code: |
    import numpy as np

    def softmax(x):
        scores = np.array(x, dtype=float)
        scores -= scores.max()  # stability trick
        e = np.exp(scores)
        return e / e.sum(axis=-1, keepdims=True)
- problem: softmax
  bug: 'Line 9: the row sums lack keepdims, so they broadcast along the wrong axis.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x)
        if x.ndim == 1:
            e = np.exp(x - np.max(x))
            return e / np.sum(e)
        e = np.exp(x - np.max(x, axis=1).reshape(-1, 1))
        return e / np.sum(e, axis=1)
- problem: softmax
  bug: 'Line 4: a vector comes back with shape (1, C), and line 7 exponentiates without subtracting the maximum.'
  code: |
    import numpy as np

    def softmax(x):
        rows = np.atleast_2d(x)
        probs = []
        for r in rows:
            top = np.exp(r)
            probs.append(top / sum(top))
        return np.array(probs)
- problem: affine-layer
  bug: 'Line 2: only the flattened x is cached, so dx is never folded back to x''s shape.'
  code: |
    def affine_forward(x, w, b):
        x = x.reshape(x.shape[0], -1)
        out = x.dot(w) + b
        return out, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        dx = dout.dot(w.T).reshape(x.shape)
        dw = x.T.dot(dout)
        db = dout.sum(axis=0)
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 11: dw is averaged over the batch, and so is db on line 12.'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        N = len(x)
        X = np.reshape(x, (N, w.shape[0]))
        cache = {"X": X, "w": w, "shape": x.shape}
        return X @ w + b, cache

    def affine_backward(dout, cache):
        m = dout.shape[0]
        dw = (1 / m) * cache["X"].T @ dout
        db = np.mean(dout, axis=0)
        dx = (dout @ cache["w"].T).reshape(cache["shape"])
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 13: dw is overwritten for each sample, so only the last one counts.'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        out = np.array([sample.flatten() @ w + b for sample in x])
        return out, [x, w]

    def affine_backward(dout, cache):
        x, w = cache
        dx = np.zeros_like(x)
        db = np.zeros(w.shape[1])
        for n in range(len(x)):
            dx[n] = (w @ dout[n]).reshape(x[n].shape)
            dw = np.outer(x[n].flatten(), dout[n])
            db += dout[n]
        return dx, dw, db
- problem: batchnorm
  bug: 'Line 17: the backward pass treats the mean and the variance as constants.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        m = bn_param["momentum"]
        if bn_param["mode"] == "train":
            mu, v = x.mean(0), x.var(0)
            bn_param["running_mean"] = m * bn_param["running_mean"] + (1 - m) * mu
            bn_param["running_var"] = m * bn_param["running_var"] + (1 - m) * v
        else:
            mu, v = bn_param["running_mean"], bn_param["running_var"]
        std = np.sqrt(v + bn_param["eps"])
        x_hat = (x - mu) / std
        return gamma * x_hat + beta, (x_hat, std, gamma)

    def batchnorm_backward(dout, cache):
        x_hat, std, gamma = cache
        dx = dout * gamma / std
        return dx, (dout * x_hat).sum(0), dout.sum(0)
- problem: batchnorm
  bug: 'Line 12: the new running averages go into local names and are never stored in bn_param.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps = bn_param['eps']
        momentum = bn_param['momentum']
        running_mean = bn_param['running_mean']
        running_var = bn_param['running_var']
        if bn_param['mode'] == 'test':
            return gamma * (x - running_mean) / np.sqrt(running_var + eps) + beta, None
        sample_mean = np.mean(x, axis=0)
        sample_var = np.var(x, axis=0)
        running_mean = momentum * running_mean + (1 - momentum) * sample_mean
        running_var = momentum * running_var + (1 - momentum) * sample_var
        inv = 1 / np.sqrt(sample_var + eps)
        xn = (x - sample_mean) * inv
        return xn * gamma + beta, (xn, inv, gamma)

    def batchnorm_backward(dout, cache):
        xn, inv, gamma = cache
        g = dout * gamma
        dx = inv * (g - g.mean(axis=0) - xn * (g * xn).mean(axis=0))
        return dx, np.sum(dout * xn, axis=0), np.sum(dout, axis=0)
- problem: batchnorm
  bug: 'Line 9: the running variance tracks the variance plus eps.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        p = bn_param
        if p["mode"] == "train":
            mean = x.sum(axis=0) / len(x)
            xc = x - mean
            var = (xc ** 2).sum(axis=0) / len(x) + p["eps"]
            for key, new in [("running_mean", mean), ("running_var", var)]:
                p[key] = p["momentum"] * p[key] + (1 - p["momentum"]) * new
        else:
            xc = x - p["running_mean"]
            var = p["running_var"] + p["eps"]
        return gamma * xc / var ** 0.5 + beta, (xc, var, gamma)

    def batchnorm_backward(dout, cache):
        xc, var, gamma = cache
        N = len(xc)
        # go back through the graph one node at a time
        dxhat = dout * gamma
        dvar = np.sum(dxhat * xc, axis=0) * -0.5 * var ** -1.5
        dmean = -np.sum(dxhat, axis=0) / var ** 0.5
        dx = dxhat / var ** 0.5 + dvar * 2 * xc / N + dmean / N
        return dx, np.sum(dout * xc / var ** 0.5, axis=0), np.sum(dout, axis=0)
- problem: convolution
  bug: 'Line 19: the slice pad:-pad is empty when pad is 0.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, pad = conv_param["stride"], conv_param["pad"]
        xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
        F, _, HH, WW = w.shape
        out = np.zeros((len(x), F, (xp.shape[2] - HH) // s + 1, (xp.shape[3] - WW) // s + 1))
        for n, f, i, j in np.ndindex(out.shape):
            out[n, f, i, j] = np.sum(xp[n, :, i*s:i*s+HH, j*s:j*s+WW] * w[f]) + b[f]
        return out, (xp, w, s, pad)

    def conv_backward_naive(dout, cache):
        xp, w, s, pad = cache
        HH, WW = w.shape[2:]
        dxp, dw = np.zeros_like(xp), np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += w[f] * dout[n, f, i, j]
            dw[f] += xp[n, :, i*s:i*s+HH, j*s:j*s+WW] * dout[n, f, i, j]
        dx = dxp[:, :, pad:-pad, pad:-pad]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 17: the bias is added inside the sum, so it counts once for each element of the window.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        stride = conv_param['stride']
        p = conv_param['pad']
        N, C, H, W = x.shape
        F, C, HH, WW = w.shape
        big = np.zeros((N, C, H + 2 * p, W + 2 * p))
        big[:, :, p:p + H, p:p + W] = x
        OH = int((H + 2 * p - HH) / stride + 1)
        OW = int((W + 2 * p - WW) / stride + 1)
        out = np.empty((N, F, OH, OW))
        for f in range(F):
            for i in range(OH):
                for j in range(OW):
                    r, c = i * stride, j * stride
                    out[:, f, i, j] = (big[:, :, r:r + HH, c:c + WW] * w[f] + b[f]).sum(axis=(1, 2, 3))
        return out, (big, w, stride, p, H, W)

    def conv_backward_naive(dout, cache):
        big, w, stride, p, H, W = cache
        F, C, HH, WW = w.shape
        dbig = np.zeros(big.shape)
        dw = np.zeros(w.shape)
        for f in range(F):
            for i in range(dout.shape[2]):
                for j in range(dout.shape[3]):
                    r, c = i * stride, j * stride
                    g = dout[:, f, i, j].reshape(-1, 1, 1, 1)
                    dw[f] += (g * big[:, :, r:r + HH, c:c + WW]).sum(axis=0)
                    dbig[:, :, r:r + HH, c:c + WW] += g * w[f]
        return dbig[:, :, p:p + H, p:p + W], dw, np.sum(dout, axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 21: the backward windows ignore the stride, and line 23 assigns to dx, losing the gradients of overlapping windows.'
  misled: It says that the padding matches only on one pass, though line 5 is right and in no loop.
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        S, P = conv_param["stride"], conv_param["pad"]
        padded = np.pad(x, [(0,), (0,), (P,), (P,)], mode="constant")
        kh, kw = w.shape[-2:]
        rows = range(0, padded.shape[2] - kh + 1, S)
        cols = range(0, padded.shape[3] - kw + 1, S)
        out = np.zeros((x.shape[0], w.shape[0], len(rows), len(cols)))
        for i, r in enumerate(rows):
            for j, c in enumerate(cols):
                out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[:, :, r:r+kh, c:c+kw], w) + b
        return out, (x, padded, w, P)

    def conv_backward_naive(dout, cache):
        x, padded, w, P = cache
        kh, kw = w.shape[-2:]
        dp, dw = np.zeros_like(padded), np.zeros_like(w)
        for i in range(dout.shape[2]):
            for j in range(dout.shape[3]):
                win = np.s_[:, :, i:i+kh, j:j+kw]
                dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], padded[win])
                dp[win] = np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
        return dp[:, :, P:P+x.shape[2], P:P+x.shape[3]], dw, np.einsum("nfij->f", dout)
- problem: max-pool
  bug: 'Line 18: the gradient is assigned and not added, so overlapping windows overwrite each other.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        for i in range(out.shape[2]):
            for j in range(out.shape[3]):
                out[:, :, i, j] = x[:, :, i*s:i*s+ph, j*s:j*s+pw].max(axis=(2, 3))
        return out, (x, out, ph, pw, s)

    def max_pool_backward_naive(dout, cache):
        x, out, ph, pw, s = cache
        dx = np.zeros_like(x)
        for i in range(out.shape[2]):
            for j in range(out.shape[3]):
                mask = x[:, :, i*s:i*s+ph, j*s:j*s+pw] == out[:, :, i, j, None, None]
                dx[:, :, i*s:i*s+ph, j*s:j*s+pw] = mask * dout[:, :, i, j, None, None]
        return dx
- problem: max-pool
  bug: 'Line 10: the best value starts at 0, which is wrong for a window of negative numbers.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h = pool_param['pool_height']
        w = pool_param['pool_width']
        step = pool_param['stride']
        out = np.zeros(x.shape[:2] + ((x.shape[2] - h) // step + 1, (x.shape[3] - w) // step + 1))
        winners = {}
        for n, c, i, j in np.ndindex(*out.shape):
            best, where = 0, (n, c, i * step, j * step)
            for r in range(i * step, i * step + h):
                for q in range(j * step, j * step + w):
                    if x[n, c, r, q] > best:
                        best, where = x[n, c, r, q], (n, c, r, q)
            out[n, c, i, j] = best
            winners[n, c, i, j] = where
        return out, (x.shape, winners)

    def max_pool_backward_naive(dout, cache):
        shape, winners = cache
        dx = np.zeros(shape)
        for pos, where in winners.items():
            dx[where] += dout[pos]
        return dx
- problem: max-pool
  bug: 'Line 14: the flat index is split by the window''s height and not its width, which fails for windows that aren''t square.'
  code: |
    import numpy as np
    import itertools

    def max_pool_forward_naive(x, pool_param):
        PH, PW, S = (pool_param[k] for k in ("pool_height", "pool_width", "stride"))
        windows = np.lib.stride_tricks.sliding_window_view(x, (PH, PW), axis=(2, 3))[:, :, ::S, ::S]
        return windows.max(axis=(4, 5)), (x, PH, PW, S)

    def max_pool_backward_naive(dout, cache):
        x, PH, PW, S = cache
        dx = np.zeros(x.shape)
        for n, c, i, j in itertools.product(*map(range, dout.shape)):
            idx = np.argmax(x[n, c, i*S:i*S+PH, j*S:j*S+PW])
            row, col = idx // PH, idx % PH
            dx[n, c, i*S + row, j*S + col] += dout[n, c, i, j]
        return dx
- problem: nearest-neighbours
  bug: 'Line 16: most_common breaks a tie by the nearest point and not by the smallest label.'
  code: |
    import numpy as np
    from collections import Counter

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            return np.linalg.norm(X[:, None, :] - self.X_train[None, :, :], axis=2)

        def predict_labels(self, dists, k=1):
            preds = []
            for row in dists:
                closest = self.y_train[np.argsort(row)[:k]]
                preds.append(Counter(closest).most_common(1)[0][0])
            return np.array(preds)
- problem: nearest-neighbours
  bug: 'Line 11: the squared distances are returned without their root.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X, self.y = X, y

        def compute_distances_no_loops(self, X):
            # (a-b)^2 = a^2 - 2ab + b^2
            a2 = np.sum(X ** 2, axis=1, keepdims=True)
            b2 = np.sum(self.X ** 2, axis=1)
            return a2 - 2 * X @ self.X.T + b2

        def predict_labels(self, dists, k=1):
            votes = self.y[dists.argsort(axis=1)[:, :k]]
            return [int(np.bincount(v).argmax()) for v in votes]
- problem: nearest-neighbours
  bug: 'Line 15: argpartition at k is out of bounds when k equals N.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.points = X.copy()
            self.labels = y.copy()

        def compute_distances_no_loops(self, X):
            diff = np.expand_dims(X, 1) - self.points
            return np.sqrt((diff * diff).sum(-1))

        def predict_labels(self, dists, k=1):
            y_pred = np.zeros(dists.shape[0])
            for t in range(dists.shape[0]):
                idx = np.argpartition(dists[t], k)[:k]
                vals, counts = np.unique(self.labels[idx], return_counts=True)
                y_pred[t] = vals[np.argmax(counts)]
            return y_pred
- problem: two-layer-net
  bug: 'Line 25: the mask tests h < 0, which never holds after the ReLU, so units that are off still pass a gradient.'
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.reg = reg
            self.params = {
                "W1": weight_scale * np.random.randn(input_dim, hidden_dim),
                "b1": np.zeros(hidden_dim),
                "W2": weight_scale * np.random.randn(hidden_dim, num_classes),
                "b2": np.zeros(num_classes),
            }

        def loss(self, X, y=None):
            W1, b1, W2, b2 = [self.params[k] for k in ["W1", "b1", "W2", "b2"]]
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(y)
            P = np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)
            loss = -np.log(P[range(N), y]).mean() + 0.5 * self.reg * ((W1 ** 2).sum() + (W2 ** 2).sum())
            P[range(N), y] -= 1
            P /= N
            dh = P @ W2.T
            dh[h < 0] = 0
            return loss, {"W1": X.T @ dh + self.reg * W1, "b1": dh.sum(0),
                          "W2": h.T @ P + self.reg * W2, "b2": P.sum(0)}
- problem: two-layer-net
  bug: 'Line 29: the penalty''s gradient is divided by N along with the data''s, for both weight matrices.'
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = {}
            self.params['W1'] = np.random.normal(0, weight_scale, (input_dim, hidden_dim))
            self.params['W2'] = np.random.normal(0, weight_scale, (hidden_dim, num_classes))
            self.params['b1'] = np.zeros(hidden_dim)
            self.params['b2'] = np.zeros(num_classes)
            self.reg = reg

        def loss(self, X, y=None):
            p = self.params
            Z1 = np.dot(X, p['W1']) + p['b1']
            A1 = Z1 * (Z1 > 0)
            Z2 = np.dot(A1, p['W2']) + p['b2']
            if y is None:
                return Z2
            m = X.shape[0]
            Y = np.eye(Z2.shape[1])[y]
            A2 = np.exp(Z2)
            A2 = A2 / np.sum(A2, axis=1)[:, None]
            cost = -np.sum(Y * np.log(A2)) / m
            cost += self.reg / 2 * (np.sum(p['W1'] ** 2) + np.sum(p['W2'] ** 2))
            dZ2 = A2 - Y
            dZ1 = np.dot(dZ2, p['W2'].T) * (Z1 > 0)
            grads = {'b1': dZ1.mean(axis=0), 'b2': dZ2.mean(axis=0)}
            for name, a, dz in (('W1', X, dZ1), ('W2', A1, dZ2)):
                grads[name] = (np.dot(a.T, dz) + self.reg * p[name]) / m
            return cost, grads
- problem: two-layer-net
  bug: 'Line 23: the penalty lacks its half, and line 24 doesn''t divide the scores'' gradient by N.'
  code: |
    import numpy as np

    def softmax(s):
        e = np.exp(s - s.max(1, keepdims=True))
        return e / e.sum(1, keepdims=True)

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            rng = np.random.default_rng()
            self.reg = reg
            self.params = dict(W1=rng.normal(size=(input_dim, hidden_dim)) * weight_scale, b1=np.zeros(hidden_dim),
                               W2=rng.normal(size=(hidden_dim, num_classes)) * weight_scale, b2=np.zeros(num_classes))

        def loss(self, X, y=None):
            W1, W2 = self.params["W1"], self.params["W2"]
            hidden = (X @ W1 + self.params["b1"]).clip(min=0)
            scores = hidden @ W2 + self.params["b2"]
            if y is None:
                return scores
            rows = np.arange(len(X))
            probs = softmax(scores)
            data_loss = np.mean(-np.log(probs[rows, y]))
            reg_loss = self.reg * (np.sum(W1 * W1) + np.sum(W2 * W2))
            dscores = probs.copy()
            dscores[rows, y] -= 1
            dhidden = np.where(hidden > 0, dscores @ W2.T, 0)
            grads = dict(W2=hidden.T @ dscores + self.reg * W2, b2=dscores.sum(0),
                         W1=X.T @ dhidden + self.reg * W1, b1=dhidden.sum(0))
            return data_loss + reg_loss, grads
- problem: bert-wordpiece
  bug: 'Line 16: the pieces already found stay in the output when the rest of the word doesn''t match.'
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
                    piece = word[start:end] if start == 0 else "##" + word[start:end]
                    if piece in vocab:
                        tokens.append(piece)
                        start = end
                        break
                else:
                    tokens.append(unk_token)
                    break
        return tokens
- problem: bert-wordpiece
  bug: 'Line 6: vocab.get is tested for truth, so the piece with id 0 is never found.'
  code: |
    def split_word(word, vocab):
        pieces = []
        prefix = ''
        while word:
            n = len(word)
            while n > 0 and not vocab.get(prefix + word[:n]):
                n -= 1
            if n == 0:
                return None
            pieces.append(prefix + word[:n])
            word = word[n:]
            prefix = '##'
        return pieces

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        out = []
        for w in text.lower().split():
            pieces = split_word(w, vocab) if len(w) <= max_word_length else None
            out += pieces or [unk_token]
        return out
- problem: bert-wordpiece
  bug: 'Line 2: the text is split only at spaces, and line 5 rejects a word of exactly max_word_length characters.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        words = [w for w in text.lower().split(" ") if w != ""]
        result = []
        for w in words:
            bad = len(w) >= max_word_length
            found = []
            i = 0
            while i < len(w) and not bad:
                mark = "##" if i else ""
                ends = [j for j in range(i + 1, len(w) + 1) if mark + w[i:j] in vocab]
                if len(ends) == 0:
                    bad = True
                else:
                    found.append(mark + w[i:max(ends)])
                    i = max(ends)
            result.extend([unk_token] if bad else found)
        return result
- problem: bert-segment-embedding
  bug: 'Line 4: the whole position table is added, without cutting it to S rows.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        tok = token_embeddings[token_ids]
        seg = segment_embeddings[segment_ids]
        return tok + position_embeddings[None] + seg
- problem: bert-segment-embedding
  bug: 'Line 9: vec is a view of the token table, so the additions corrupt the row for a repeated token.'
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings,
                        position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        out = np.zeros((B, S, token_embeddings.shape[1]))
        for b in range(B):
            for s in range(S):
                vec = token_embeddings[token_ids[b, s]]
                vec += position_embeddings[s]
                vec += segment_embeddings[segment_ids[b, s]]
                out[b, s] = vec
        return out
- problem: bert-masked-lm
  bug: 'Line 5: masked_ids is token_ids itself, so the caller''s array is changed.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        labels = np.where(mask_positions, token_ids, -100)
        masked_ids = np.asarray(token_ids)
        swap = mask_positions & (replace_probs >= 0.8) & (replace_probs < 0.9)
        masked_ids[mask_positions & (replace_probs < 0.8)] = mask_token_id
        masked_ids[swap] = random_tokens[swap]
        return {"masked_ids": masked_ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 9: the label is set only where the token is replaced, so a chosen token that stays gets -100.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        labels = np.full(ids.shape, -100)
        for b, s in zip(*np.nonzero(mask_positions)):
            p = replace_probs[b][s]
            if p >= 0.9:
                continue  # keep it
            labels[b][s] = token_ids[b][s]
            ids[b][s] = mask_token_id if p < 0.8 else random_tokens[b][s]
        return {'masked_ids': ids, 'labels': labels}
- problem: bert-masked-lm
  bug: 'Line 8: the random swap ignores mask_positions, and line 9 makes the labels floats.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens,
                       mask_token_id=103):
        # 80%
        out = np.where(np.logical_and(mask_positions, replace_probs < 0.8), mask_token_id, token_ids)
        # 10%
        out = np.where(np.logical_and(replace_probs >= 0.8, replace_probs < 0.9), random_tokens, out)
        labels = np.ones(token_ids.shape) * -100
        labels[mask_positions] = token_ids[mask_positions]
        return dict(masked_ids=out, labels=labels)
- problem: bert-nsp
  bug: 'Line 6: the documents are compared by content and not by index, so repeated documents count as one.'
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
  bug: 'Line 3: one dict is reused for every spec, so all the results are the last pair.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        res = []
        d = {}
        for p in pair_specs:
            d['sentence_a'] = documents[p['doc_a']][p['sent_a']]
            d['sentence_b'] = documents[p['doc_b']][p['sent_b']]
            if p['doc_a'] == p['doc_b'] and p['sent_b'] - p['sent_a'] == 1:
                d['is_next'] = 1
            else:
                d['is_next'] = 0
            res.append(d)
        return res
- problem: bert-pooler
  bug: 'Line 4: the written-out tanh overflows to NaN for values in the thousands.'
  code: |
    import numpy as np

    def my_tanh(z):
        return (np.exp(z) - np.exp(-z)) / (np.exp(z) + np.exp(-z))

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, 0, :]
        return my_tanh(cls.dot(W_pool) + b_pool)
- problem: bert-pooler
  bug: 'Line 6: W is applied on the left of each vector, which amounts to transposing it.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        pooled = []
        for seq in hidden_states:
            pooled.append(np.tanh(W_pool @ seq[0] + b_pool))
        return np.stack(pooled)
- problem: bert-fine-tuning
  bug: 'Line 9: an epsilon inside the log caps the loss of a very wrong prediction.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0]
        B = cls.shape[0]
        Z = cls @ classifier_W + classifier_b
        P = np.exp(Z - Z.max(axis=1, keepdims=True))
        P /= P.sum(axis=1, keepdims=True)
        loss = -np.mean(np.log(P[np.arange(B), labels] + 1e-12))
        dZ = (P - np.eye(Z.shape[1])[labels]) / B
        return {"new_classifier_W": classifier_W - learning_rate * cls.T @ dZ,
                "new_classifier_b": classifier_b - learning_rate * dZ.sum(axis=0),
                "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 4: the one-hot''s width comes from the largest label, which is wrong when the last class is absent.'
  code: |
    import numpy as np

    def one_hot(y):
        m = np.zeros((y.size, y.max() + 1))
        m[np.arange(y.size), y] = 1
        return m

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b,
                              learning_rate):
        X = hidden_states[:, 0, :]
        logits = np.matmul(X, classifier_W) + classifier_b
        logits = logits - np.max(logits, axis=1)[:, None]
        logp = logits - np.log(np.exp(logits).sum(axis=1))[:, None]
        Y = one_hot(labels)
        loss = -(Y * logp).sum() / len(X)
        dZ = (np.exp(logp) - Y) / len(X)
        W = classifier_W - learning_rate * np.matmul(X.T, dZ)
        b = classifier_b - learning_rate * np.sum(dZ, axis=0)
        return {'new_classifier_W': W, 'new_classifier_b': b, 'loss': loss}
- problem: bert-fine-tuning
  bug: 'Line 6: the softmax subtracts the batch''s maximum and not each row''s, and line 16 divides db by B a second time.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        h = hidden_states[:, 0, :]
        z = h.dot(classifier_W) + classifier_b
        e = np.exp(z - np.max(z))
        p = e / e.sum(1, keepdims=True)
        n = len(labels)
        loss = 0.0
        dz = p.copy()
        for i, c in enumerate(labels):
            loss -= np.log(p[i, c]) / n
            dz[i, c] -= 1
        dz /= n
        gW = h.T.dot(dz)
        gb = dz.mean(axis=0)
        # print(gW.shape, gb.shape)
        return {"loss": loss, "new_classifier_W": classifier_W - learning_rate * gW, "new_classifier_b": classifier_b - learning_rate * gb}
- problem: zscore-standardization
  bug: 'Line 5: the statistics lack keepdims, so they broadcast wrongly for axis=1.'
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        X = np.array(X, dtype=float)
        mu, sigma = X.mean(axis=axis), X.std(axis=axis)
        return np.where(sigma > eps, (X - mu) / (sigma + eps), 0.0)
- problem: zscore-standardization
  bug: 'Line 7: only a deviation of exactly 0 counts as constant, so eps is ignored.'
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        data = np.asarray(X, dtype=np.float64)
        centred = data - np.mean(data, axis=axis, keepdims=True)
        sd = np.std(data, axis=axis, keepdims=True)
        sd[sd == 0] = 1  # don't divide by zero
        return centred / sd
- problem: zscore-standardization
  bug: 'Line 7: the variance and not the deviation is compared with eps, so slices of tiny numbers become zeros.'
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        def one(v):
            mean = sum(v) / len(v)
            var = sum((a - mean) ** 2 for a in v) / len(v)
            if var <= eps:
                return np.zeros(len(v))
            return (v - mean) / var ** 0.5

        return np.apply_along_axis(one, axis, np.array(X, dtype=float))
- problem: linear-regression-closed-form
  bug: 'Line 5: y is made a column, so the weights have shape (D, 1).'
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        X = np.array(X)
        y = np.array(y).reshape(-1, 1)
        w = np.linalg.inv(X.T @ X) @ X.T @ y
        return w
- problem: linear-regression-closed-form
  bug: 'Line 7: the inverse of the Gram matrix is taken element by element.'
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        A = np.array(X, dtype=float)
        gram = np.dot(A.T, A)
        rhs = np.dot(A.T, y)
        return np.dot(gram ** -1, rhs)
- problem: linear-regression-closed-form
  bug: 'Line 5: the whole tuple from lstsq is returned, and not just the weights.'
  misled: It says that the tuple is accepted and advises list(...), though the tuple is the bug.
  code: |
    from numpy.linalg import lstsq

    def linear_regression_closed_form(X, y):
        """Least squares weights."""
        weights = lstsq(X, y, rcond=None)
        return weights
- problem: gini-impurity
  bug: 'Line 7: the result is 0 when either side is empty, and not only when both are.'
  code: |
    from collections import Counter

    def gini(labels):
        return 1 - sum((c / len(labels)) ** 2 for c in Counter(labels).values())

    def gini_impurity(y_left, y_right):
        if not y_left or not y_right:
            return 0.0
        L, R = len(y_left), len(y_right)
        return (L * gini(y_left) + R * gini(y_right)) / (L + R)
- problem: gini-impurity
  bug: 'Line 9: the shares are taken of both sides together and not of the one side.'
  code: |
    import numpy as np

    def gini_impurity(y_left, y_right):
        n = len(y_left) + len(y_right)
        total = 0.0
        for side in (y_left, y_right):
            if len(side) > 0:
                _, counts = np.unique(side, return_counts=True)
                p = counts / n
                total += len(side) / n * (1 - np.sum(p ** 2))
        return float(total)
- problem: gini-impurity
  bug: 'Line 4: only classes 0 and 1 are counted, and line 9 divides by zero when both sides are empty.'
  code: |
    def side_score(y):
        if y == []:
            return 0
        p0, p1 = y.count(0) / len(y), y.count(1) / len(y)
        return 1 - p0 * p0 - p1 * p1

    def gini_impurity(y_left, y_right):
        top = len(y_left) * side_score(y_left) + len(y_right) * side_score(y_right)
        return top / len(y_left + y_right)
- problem: dot-product
  bug: 'Line 5: the return is inside the loop, so only the first product counts.'
  code: |
    def dot_product(x, y):
        total = 0.0
        for i in range(len(x)):
            total += x[i] * y[i]
            return total
- problem: dot-product
  bug: 'Line 4: the two Python lists are multiplied directly, which raises a TypeError.'
  code: |
    import numpy as np

    def dot_product(x, y):
        products = x * y
        return float(np.sum(products))
- problem: euclidean-distance
  bug: 'Line 5: the square is taken of the sum and not of each difference.'
  code: |
    import numpy as np

    def euclidean_distance(x, y):
        d = np.array(x) - np.array(y)
        return float(np.sqrt(np.sum(d) ** 2))
- problem: euclidean-distance
  bug: 'Line 5: ** 1/2 halves the sum and takes no root.'
  code: |
    def euclidean_distance(x, y):
        s = 0
        for a, b in zip(x, y):
            s = s + (a - b) ** 2
        return s ** 1/2
- problem: matrix-transpose
  bug: 'Line 3: all the rows of the result are one list.'
  code: |
    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        T = [[0.0] * n] * m
        for i in range(n):
            for j in range(m):
                T[j][i] = A[i][j]
        return T
- problem: matrix-transpose
  bug: 'Line 6: reshape gives the right shape but doesn''t move the elements.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        A = np.array(A)
        rows, cols = A.shape
        return A.reshape(cols, rows)
- problem: matrix-transpose
  bug: 'Line 4: the result is allocated in A''s shape, so a matrix that isn''t square raises an IndexError.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        result = np.zeros_like(A)
        for r, row in enumerate(A):
            for c, value in enumerate(row):
                result[c, r] = value
        return result
- problem: cosine-similarity
  bug: 'Line 5: isclose treats a small product of norms as zero.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        denom = np.linalg.norm(a) * np.linalg.norm(b)
        if np.isclose(denom, 0):
            return 0.0
        return np.dot(a, b) / denom
- problem: cosine-similarity
  bug: 'Line 4: a vector whose entries sum to 0 is taken for the zero vector.'
  code: |
    import math

    def cosine_similarity(a, b):
        if sum(a) == 0 or sum(b) == 0:
            return 0.0
        dot = sum(p * q for p, q in zip(a, b))
        len_a = math.sqrt(sum(p * p for p in a))
        len_b = math.sqrt(sum(q * q for q in b))
        return dot / (len_a * len_b)
- problem: cosine-similarity
  bug: 'Line 7: the guard needs both vectors to be zero, and line 9 multiplies by the second norm for lack of brackets.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        u, v = np.array(a, float), np.array(b, float)
        nu = np.sqrt(u @ u)
        nv = np.sqrt(v @ v)
        if nu == 0 and nv == 0:
            return 0.0
        return float(u @ v / nu * nv)
- problem: pca-projection
  bug: 'Line 8: the eigenvectors are taken as rows, though NumPy returns them as columns.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        Z = np.array(X) - np.mean(X, axis=0)
        cov = Z.T @ Z / (len(Z) - 1)
        vals, vecs = np.linalg.eigh(cov)
        order = np.argsort(vals)[::-1]
        W = vecs[order[:k]].T
        return Z @ W
- problem: pca-projection
  bug: 'Line 8: the last k eigenvectors stay in ascending order, so the largest comes last.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.asarray(X, dtype=float)
        X = X - X.mean(0)
        C = np.atleast_2d(np.cov(X, rowvar=False))
        _, V = np.linalg.eigh(C)
        top = V[:, -k:]  # biggest eigenvalues are at the end
        return X.dot(top)
- problem: pca-projection
  bug: 'Line 8: the raw data are projected and not the centred data.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        data = np.array(X, dtype=float)
        centered = data - data.mean(axis=0)
        U, S, Vt = np.linalg.svd(centered, full_matrices=False)
        components = Vt[:k]
        return (data @ components.T).tolist()
- problem: mean-squared-error
  bug: 'Line 6: the sum is divided by 2N, with a half that the statement rules out.'
  code: |
    import numpy as np

    def mean_squared_error(y_pred, y_true):
        m = len(y_true)
        errors = np.subtract(y_pred, y_true)
        J = np.sum(errors ** 2) / (2 * m)
        return J
- problem: mean-squared-error
  bug: 'Line 4: the total is overwritten on each pass, so only the last error counts.'
  code: |
    def mean_squared_error(y_pred, y_true):
        total = 0
        for p, t in zip(y_pred, y_true):
            total =+ (p - t) ** 2
        return total / len(y_pred)
- problem: huber-loss
  bug: 'Line 4: the error has no absolute value, so large negative errors take the squared branch.'
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        e = np.array(y_true) - np.array(y_pred)
        loss = np.where(e <= delta, 0.5 * e ** 2, delta * (e - 0.5 * delta))
        return float(loss.mean())
- problem: huber-loss
  bug: 'Line 6: the linear branch subtracts a half and not half of delta.'
  code: |
    def huber_loss(y_true, y_pred, delta=1.0):
        losses = []
        for i in range(len(y_true)):
            err = abs(y_true[i] - y_pred[i])
            if err > delta:
                losses.append(delta * (err - 0.5))
            else:
                losses.append(err * err / 2)
        return sum(losses) / len(losses)
- problem: huber-loss
  bug: 'Line 5: zeros_like makes an integer array for integer inputs, which truncates the losses.'
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        err = np.abs(np.asarray(y_true) - np.asarray(y_pred))
        L = np.zeros_like(err)
        small = err <= delta
        L[small] = err[small] ** 2 / 2
        L[~small] = delta * (err[~small] - delta / 2)
        return np.mean(L)
- problem: hinge-loss
  bug: 'Line 2: the margin is fixed at 1.'
  code: |
    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        losses = [max(0.0, 1 - y * s) for y, s in zip(y_true, y_score)]
        if reduction == 'sum':
            return float(sum(losses))
        return sum(losses) / len(losses)
- problem: hinge-loss
  bug: 'Line 6: np.max with 0 takes the largest shortfall along axis 0, where np.maximum was meant.'
  code: |
    import numpy as np

    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        y = np.array(y_true)
        s = np.array(y_score)
        L = np.max(margin - y * s, 0)
        return float(np.mean(L) if reduction == "mean" else np.sum(L))
- problem: hinge-loss
  bug: 'Line 9: the mean divides by the number of violations and not by N.'
  code: |
    import numpy as np

    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        gap = margin - np.multiply(y_true, y_score)
        gap = gap[gap > 0]  # the others cost nothing
        if gap.size == 0:
            return 0.0
        if reduction == 'mean':
            return gap.mean()
        return gap.sum()
- problem: contrastive-loss
  bug: 'Line 5: axis=1 fails for a single pair given as flat lists.'
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        y = np.array(y)
        d = np.linalg.norm(np.array(a) - np.array(b), axis=1)
        L = y * d ** 2 + (1 - y) * np.maximum(0, margin - d) ** 2
        return float(L.sum()) if reduction == 'sum' else float(L.mean())
- problem: contrastive-loss
  bug: 'Line 12: the square is inside the max, so unlike pairs beyond the margin still cost.'
  code: |
    import math

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        if not isinstance(a[0], list):
            a, b = [a], [b]
        total = 0.0
        for u, v, label in zip(a, b, y):
            d = math.dist(u, v)
            if label == 1:
                total += d ** 2
            else:
                total += max(0, (margin - d) ** 2)
        if reduction == "mean":
            total /= len(y)
        return total
- problem: contrastive-loss
  bug: 'Line 6: the margin is compared with the squared distance, and line 8 swaps the labels'' meanings.'
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        diff = np.atleast_2d(a) - np.atleast_2d(b)
        d2 = (diff ** 2).sum(axis=1)
        push = np.clip(margin - d2, 0, None) ** 2
        Y = np.asarray(y)
        per_pair = (1 - Y) * d2 + Y * push
        reduce = {"mean": np.mean, "sum": np.sum}[reduction]
        return float(reduce(per_pair))
- problem: lstm-forget-gate
  bug: 'Line 7: joining along axis 1 fails for single vectors.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def forget_gate(h_prev, x_t, W_f, b_f):
        u = np.concatenate((h_prev, x_t), axis=1)
        return sigmoid(u @ W_f.T + b_f)
- problem: lstm-forget-gate
  bug: 'Line 9: the weights'' first columns are used for the input, though the state comes first.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def forget_gate(h_prev, x_t, W_f, b_f):
        # split the matrix instead of concatenating
        D = x_t.shape[-1]
        Wx, Wh = W_f[:, :D], W_f[:, D:]
        z = np.dot(x_t, Wx.T) + np.dot(h_prev, Wh.T) + b_f
        return sigmoid(z)
- problem: lstm-forget-gate
  bug: 'Line 5: sigmoid is called but no longer defined in the file.'
  code: |
    import numpy as np

    def forget_gate(h_prev, x_t, W_f, b_f):
        combined = np.hstack([h_prev, x_t])
        f_t = sigmoid(combined.dot(W_f.T) + b_f)
        return f_t
- problem: lstm-input-gate
  bug: 'Line 9: the candidate uses the input gate''s bias.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        u = np.concatenate([h_prev, x_t], axis=-1)
        i_t = sigmoid(u @ W_i.T + b_i)
        c_tilde = np.tanh(u @ W_c.T + b_i)
        return {"input_gate": i_t, "candidate_state": c_tilde}
- problem: lstm-input-gate
  bug: 'Line 7: np.append without an axis flattens a batch, and line 10 returns a tuple and not a dict.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        joined = np.append(h_prev, x_t)
        gate = sigmoid(W_i.dot(joined) + b_i)
        cand = np.tanh(W_c.dot(joined) + b_c)
        return gate, cand
- problem: lstm-cell-state
  bug: 'Line 2: the old memory is weighted by 1 - f_t, as if the gate said how much to forget.'
  code: |
    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        remembered = (1 - f_t) * C_prev
        new_info = i_t * c_tilde
        return remembered + new_info
- problem: lstm-cell-state
  bug: 'Line 4: the candidate goes through tanh a second time.'
  code: |
    import numpy as np

    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        C_t = np.multiply(f_t, C_prev) + np.multiply(i_t, np.tanh(c_tilde))
        return C_t
- problem: lstm-output-gate
  bug: 'Line 8: the tanh is applied after the gating and not to the cell state alone.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        o = sigmoid(np.hstack((h_prev, x_t)) @ W_o.T + b_o)
        h = np.tanh(o * C_t)
        return {'output_gate': o, 'hidden_state': h}
- problem: lstm-output-gate
  bug: 'Line 11: squeeze also drops a batch or hidden axis of length 1.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        # treat everything as a batch, undo it afterwards
        u = np.concatenate([np.atleast_2d(h_prev), np.atleast_2d(x_t)], axis=1)
        o_t = sigmoid(np.dot(u, W_o.T) + b_o)
        h_t = o_t * np.tanh(C_t)
        return {"output_gate": o_t.squeeze(), "hidden_state": h_t.squeeze()}
- problem: lstm-cell
  bug: 'Line 7: the input is joined before the state.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        u = np.concatenate([x_t, h_prev], axis=-1)
        f = sigmoid(u @ W_f.T + b_f)
        i = sigmoid(u @ W_i.T + b_i)
        g = np.tanh(u @ W_c.T + b_c)
        o = sigmoid(u @ W_o.T + b_o)
        C = f * C_prev + i * g
        return {"hidden_state": o * np.tanh(C), "cell_state": C}
- problem: lstm-cell
  bug: 'Line 13: the candidate goes through the sigmoid like the gates, and not through tanh.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        hx = np.hstack([h_prev, x_t])

        def gate(W, b):
            return sigmoid(hx.dot(W.T) + b)

        cell = gate(W_f, b_f) * C_prev
        cell = cell + gate(W_i, b_i) * gate(W_c, b_c)
        hidden = gate(W_o, b_o) * np.tanh(cell)
        return dict(hidden_state=hidden, cell_state=cell)
- problem: lstm-full-network
  bug: 'Line 16: the steps are reshaped and not transposed to put the batch first, which mixes up the sequences.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        B, T, D = X.shape
        h = np.zeros((B, len(b_f)))
        C = np.zeros((B, len(b_f)))
        ys = []
        for t in range(T):
            u = np.concatenate([h, X[:, t]], axis=1)
            C = sigmoid(u @ W_f.T + b_f) * C + sigmoid(u @ W_i.T + b_i) * np.tanh(u @ W_c.T + b_c)
            h = sigmoid(u @ W_o.T + b_o) * np.tanh(C)
            ys.append(h @ W_y.T + b_y)
        outputs = np.array(ys).reshape(B, T, -1)
        return {"outputs": outputs, "final_hidden_state": h, "final_cell_state": C}
- problem: lstm-full-network
  bug: 'Line 19: the new cell state is never carried on, so each step starts from a memory of zeros.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        batch, steps = X.shape[:2]
        h_prev = np.zeros((batch, W_f.shape[0]))
        C_prev = np.zeros_like(h_prev)
        out = np.zeros((batch, steps, W_y.shape[0]))
        for t in range(steps):
            z = np.hstack((h_prev, X[:, t, :]))
            f_t = sigmoid(np.dot(z, W_f.T) + b_f)
            i_t = sigmoid(np.dot(z, W_i.T) + b_i)
            o_t = sigmoid(np.dot(z, W_o.T) + b_o)
            C_t = f_t * C_prev + i_t * np.tanh(np.dot(z, W_c.T) + b_c)
            h_t = o_t * np.tanh(C_t)
            out[:, t, :] = np.dot(h_t, W_y.T) + b_y
            h_prev = h_t
        return {'outputs': out, 'final_hidden_state': h_t, 'final_cell_state': C_t}
- problem: lstm-full-network
  bug: 'Line 8: the states start at zero only once, so each sequence goes on from the one before.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        all_y, all_h, all_c = [], [], []
        h, c = np.zeros(b_f.size), np.zeros(b_f.size)
        for sequence in X:
            y = []
            for x in sequence:
                u = np.concatenate((h, x))
                c = sigmoid(W_f @ u + b_f) * c + sigmoid(W_i @ u + b_i) * np.tanh(W_c @ u + b_c)
                h = sigmoid(W_o @ u + b_o) * np.tanh(c)
                y.append(W_y @ h + b_y)
            all_y.append(y)
            all_h.append(h)
            all_c.append(c)
        return {"outputs": np.array(all_y), "final_hidden_state": np.array(all_h), "final_cell_state": np.array(all_c)}
- problem: r2-score
  bug: 'Line 6: constant targets always give 0, even when the predictions are perfect.'
  code: |
    import numpy as np

    def r2_score(y_true, y_pred):
        y, p = np.array(y_true), np.array(y_pred)
        if len(set(y_true)) == 1:
            return 0.0
        return float(1 - ((y - p) ** 2).sum() / ((y - y.mean()) ** 2).sum())
- problem: r2-score
  bug: 'Line 8: constant targets are detected by a sum of exactly 0, which rounding defeats for values such as 0.1.'
  code: |
    import numpy as np

    def r2_score(y_true, y_pred):
        y_true = np.asarray(y_true, dtype=float)
        y_pred = np.asarray(y_pred, dtype=float)
        ss_res = np.sum((y_true - y_pred) ** 2)
        ss_tot = np.sum((y_true - np.mean(y_true)) ** 2)
        if ss_tot == 0:
            return 1.0 if ss_res == 0 else 0.0
        return 1 - ss_res / ss_tot
- problem: r2-score
  bug: 'Line 4: the baseline is the mean of the predictions and not of the targets.'
  code: |
    def r2_score(y_true, y_pred):
        if min(y_true) == max(y_true):
            return float(y_true == y_pred)
        avg = sum(y_pred) / len(y_pred)
        num = den = 0
        for t, p in zip(y_true, y_pred):
            num += (t - p) ** 2
            den += (t - avg) ** 2
        return 1 - num / den
- problem: metrics-f1-micro
  bug: 'Line 6: only the true labels'' classes are visited, so false positives of other classes are missed.'
  code: |
    import numpy as np

    def f1_micro(y_true, y_pred):
        t, p = np.array(y_true), np.array(y_pred)
        TP = FP = FN = 0
        for c in np.unique(t):
            TP += np.sum((t == c) & (p == c))
            FP += np.sum((t != c) & (p == c))
            FN += np.sum((t == c) & (p != c))
        return float(2 * TP / (2 * TP + FP + FN))
- problem: metrics-f1-micro
  bug: 'Line 11: precision plus recall is 0 when nothing is right, which raises ZeroDivisionError.'
  code: |
    def f1_micro(y_true, y_pred):
        tp, fp, fn = 0, 0, 0
        for actual, guess in zip(y_true, y_pred):
            if actual == guess:
                tp += 1
            else:
                fp += 1
                fn += 1
        precision = tp / (tp + fp)
        recall = tp / (tp + fn)
        return 2 * precision * recall / (precision + recall)
- problem: precision-recall-at-k
  bug: 'Line 2: the relevant list is cut to k items as well.'
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        hits = len(set(recommended[:k]) & set(relevant[:k]))
        return [hits / k, hits / len(relevant)]
- problem: precision-recall-at-k
  bug: 'Line 4: the loop stops one item late, so k + 1 items are looked at.'
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        hits = 0
        for rank, item in enumerate(recommended):
            if rank > k:
                break
            if item in relevant:
                hits += 1
        precision = hits / k
        recall = hits / len(relevant)
        return precision, recall
- problem: precision-recall-at-k
  bug: 'Line 5: recall divides by the number of recommended items and not of relevant ones.'
  code: |
    import numpy as np

    def precision_recall_at_k(recommended, relevant, k):
        is_hit = np.isin(recommended[:k], relevant)
        R = len(recommended)
        print("hits:", is_hit.sum())
        return np.array([is_hit.mean(), is_hit.sum() / R])
- problem: remove-stopwords
  bug: 'Line 5: removing from the list while looping over it skips the token after each stopword.'
  code: |
    def remove_stopwords(tokens, stopwords):
        words = list(tokens)
        for w in words:
            if w in stopwords:
                words.remove(w)
        return words
- problem: remove-stopwords
  bug: 'Line 3: tokens are lower-cased for the comparison, though case counts.'
  code: |
    def remove_stopwords(tokens, stopwords):
        stop = set(stopwords)
        return [t for t in tokens if t.lower() not in stop]
- problem: word-count-dict
  bug: 'Line 6: dict.update overwrites the counts of earlier sentences.'
  code: |
    from collections import Counter

    def word_count_dict(sentences):
        counts = {}
        for sentence in sentences:
            counts.update(Counter(sentence))
        return counts
- problem: word-count-dict
  bug: 'Line 1: the counts live in a global, so they carry over from one call to the next.'
  code: |
    freq = {}

    def word_count_dict(sentences):
        for s in sentences:
            for word in s:
                if word in freq:
                    freq[word] += 1
                else:
                    freq[word] = 1
        return freq
- problem: word-count-dict
  bug: 'Line 4: np.concatenate raises a ValueError when there are no sentences.'
  code: |
    import numpy as np

    def word_count_dict(sentences):
        everything = np.concatenate(sentences)
        words, n = np.unique(everything, return_counts=True)
        return {str(w): int(c) for w, c in zip(words, n)}
- problem: bag-of-words
  bug: 'Line 5: np.zeros gives floats, though the counts must be ints.'
  code: |
    import numpy as np

    def bag_of_words_vector(tokens, vocab):
        index = {w: i for i, w in enumerate(vocab)}
        vec = np.zeros(len(vocab))
        for t in tokens:
            if t in index:
                vec[index[t]] += 1
        return vec
- problem: bag-of-words
  bug: 'Line 6: indexed += adds only once for a repeated index, so no count is above 1.'
  code: |
    import numpy as np

    def bag_of_words_vector(tokens, vocab):
        ids = [vocab.index(tok) for tok in tokens if tok in vocab]
        bow = np.zeros(len(vocab), dtype=int)
        bow[ids] += 1
        return bow
- problem: bag-of-words
  bug: 'Line 3: counting in the joined text also counts words inside longer tokens.'
  code: |
    def bag_of_words_vector(tokens, vocab):
        text = " ".join(tokens)
        return [text.count(word) for word in vocab]
- problem: gradient-descent-quadratic
  bug: 'Line 4: the slope is always measured at x0 and not at the current x.'
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        x = float(x0)
        for _ in range(steps):
            grad = 2 * a * x0 + b
            x -= lr * grad
        return x
- problem: gradient-descent-quadratic
  bug: 'Line 9: x_new doesn''t exist when steps is 0.'
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        def df(x):
            return 2 * a * x + b

        x_old = x0
        for i in range(steps):
            x_new = x_old - lr * df(x_old)
            x_old = x_new
        return x_new
- problem: gradient-descent-quadratic
  bug: 'Line 3: the loop takes one step too few, and on line 5 the learning rate multiplies only the slope''s first term.'
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        history = [x0]
        for n in range(1, steps):
            x = history[-1]
            history.append(x - lr * 2 * a * x + b)
        return float(history[-1])
- problem: adagrad-optimizer
  bug: 'Line 6: eps is added after the root and not under it.'
  code: |
    import numpy as np

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        w, g, G = map(np.array, (w, g, G))
        G = G + g * g
        w = w - lr * g / (np.sqrt(G) + eps)
        return {"new_w": w, "new_G": G}
- problem: adagrad-optimizer
  bug: 'Line 8: the step divides by the old sum and not the new one.'
  code: |
    import math

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        new_w = []
        new_G = []
        for i in range(len(w)):
            new_G.append(G[i] + g[i] ** 2)
            new_w.append(w[i] - lr * g[i] / math.sqrt(G[i] + eps))
        return {'new_w': new_w, 'new_G': new_G}
- problem: adagrad-optimizer
  bug: 'Line 5: the dot product adds the squared length of g to every sum.'
  code: |
    import numpy as np

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        grad = np.asarray(g)
        cache = np.asarray(G) + np.dot(grad, grad)
        rate = lr / np.sqrt(cache + eps)
        return dict(new_w=np.asarray(w) - rate * grad, new_G=cache)
- problem: rmsprop-optimizer
  bug: 'Line 5: beta and 1 - beta are swapped.'
  code: |
    import numpy as np

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        g = np.array(g)
        s_new = (1 - beta) * np.array(s) + beta * g ** 2
        w_new = np.array(w) - lr * g / np.sqrt(s_new + eps)
        return w_new, s_new
- problem: rmsprop-optimizer
  bug: 'Line 4: s is still a Python list, so multiplying it by beta raises a TypeError.'
  code: |
    import numpy as np

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        s = beta * s + (1 - beta) * np.square(g)
        w = w - lr * np.divide(g, np.sqrt(s + eps))
        return (w, s)
- problem: rmsprop-optimizer
  bug: 'Line 3: eps is left out, so a weight with no gradient divides 0 by 0, and line 4 returns a dict and not a tuple.'
  code: |
    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        avg = [beta * si + (1 - beta) * gi * gi for si, gi in zip(s, g)]
        weights = [wi - lr * gi / ai ** 0.5 for wi, gi, ai in zip(w, g, avg)]
        return {"new_w": weights, "new_s": avg}
- problem: adamw-optimizer
  bug: 'Line 8: the decay uses the weights after Adam''s step and not the old ones.'
  code: |
    import numpy as np

    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        w, m, v, g = (np.array(a, dtype=float) for a in (w, m, v, grad))
        m = beta1 * m + (1 - beta1) * g
        v = beta2 * v + (1 - beta2) * g ** 2
        w -= lr * m / (np.sqrt(v) + eps)
        w -= lr * weight_decay * w
        return {"new_w": w, "new_m": m, "new_v": v}
- problem: adamw-optimizer
  bug: 'Line 7: the decay isn''t multiplied by the learning rate.'
  code: |
    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999,
                   weight_decay=0.01, eps=1e-08):
        out = {"new_w": [], "new_m": [], "new_v": []}
        for i, g in enumerate(grad):
            mi = beta1 * m[i] + (1 - beta1) * g
            vi = beta2 * v[i] + (1 - beta2) * g * g
            shrunk = w[i] * (1 - weight_decay)
            out["new_w"].append(shrunk - lr * mi / (vi ** 0.5 + eps))
            out["new_m"].append(mi)
            out["new_v"].append(vi)
        return out
- problem: adamw-optimizer
  bug: 'Line 8: the decay''s sign is wrong inside the brackets, and line 7 puts eps under the root.'
  code: |
    import numpy as np

    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        grad = np.array(grad)
        new_m = beta1 * np.array(m) + (1 - beta1) * grad
        new_v = beta2 * np.array(v) + (1 - beta2) * np.square(grad)
        adam = new_m / np.sqrt(new_v + eps)
        new_w = np.array(w) - lr * (adam - weight_decay * np.array(w))
        return {'new_w': new_w, 'new_m': new_m, 'new_v': new_v}
- problem: expected-value
  bug: 'Line 6: the sum is compared with 1 exactly, so valid probabilities within 1e-6 are rejected.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("different lengths")
        if np.sum(p) != 1:
            raise ValueError("not a distribution")
        return float(np.dot(x, p))
- problem: expected-value
  bug: 'Line 2: the check has no absolute value, so sums below 1 pass.'
  code: |
    def expected_value_discrete(x, p):
        if len(x) != len(p) or sum(p) - 1 > 1e-6:
            raise ValueError("bad input")
        ev = 0.0
        for value, prob in zip(x, p):
            ev += value * prob
        return ev
- problem: expected-value
  bug: 'Line 9: the lengths are never checked, so a list of one value broadcasts and raises nothing.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        x = np.array(x, dtype=float)
        p = np.array(p)
        if abs(p.sum() - 1.0) > 1e-6:
            raise ValueError("probabilities must sum to 1")
        # numpy raises ValueError by itself if the shapes differ
        return (x * p).sum()
- problem: entropy
  bug: 'Line 6: bincount has zeros for absent labels, and 0 times log 0 is NaN.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        p = np.bincount(y) / len(y)
        return -np.sum(p * np.log2(p))
- problem: entropy
  bug: 'Line 8: the logarithm is the natural one and not base 2.'
  code: |
    from collections import Counter
    from math import log

    def entropy_node(y):
        H = 0.0
        for label, count in Counter(y).items():
            share = count / len(y)
            H -= share * log(share)
        return H
- problem: entropy
  bug: 'Line 6: the sum runs over the samples and not the distinct classes.'
  code: |
    import math

    def entropy_node(y):
        if not y:
            return 0.0
        probs = [y.count(c) / len(y) for c in y]
        return sum(-p * math.log2(p) for p in probs)
- problem: cross-entropy-loss
  bug: 'Line 6: the one-hot product takes the log of every class, so a probability of 0 gives NaN.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        onehot = np.eye(P.shape[1])[y_true]
        return float(-np.sum(onehot * np.log(P)) / len(P))
- problem: cross-entropy-loss
  bug: 'Line 5: the index picks whole columns and not one entry from each row.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        y_pred = np.asarray(y_pred)
        correct = y_pred[:, y_true]
        return -np.log(correct).mean()
- problem: cross-entropy-loss
  bug: 'Line 6: the logarithm is base 2, and line 7 returns the sum and not the mean.'
  code: |
    import math

    def cross_entropy_loss(y_true, y_pred):
        loss = 0.0
        for cls, probs in zip(y_true, y_pred):
            loss += -math.log2(probs[cls])
        return loss
- problem: binomial-pmf-cdf
  bug: 'Line 6: the cdf''s range stops before k.'
  code: |
    from math import comb

    def binomial_pmf_cdf(n, p, k):
        def pmf(i):
            return comb(n, i) * p ** i * (1 - p) ** (n - i)
        return {"pmf": pmf(k), "cdf": float(sum(pmf(i) for i in range(k)))}
- problem: binomial-pmf-cdf
  bug: 'Line 4: the factorial is a NumPy product, which overflows above 20.'
  code: |
    import numpy as np

    def fact(m):
        return np.prod(np.arange(1, m + 1))

    def binomial_pmf_cdf(n, p, k):
        terms = []
        for j in range(k + 1):
            ways = fact(n) / (fact(j) * fact(n - j))
            terms.append(ways * p ** j * (1 - p) ** (n - j))
        return {'pmf': float(terms[-1]), 'cdf': float(np.sum(terms))}
- problem: binomial-pmf-cdf
  bug: 'Line 6: the recurrence divides by 1 - p, which is 0 when p is 1.'
  code: |
    def binomial_pmf_cdf(n, p, k):
        q = 1 - p
        prob = q ** n  # P(0)
        cdf = prob
        for i in range(1, k + 1):
            prob *= (n - i + 1) / i * p / q
            cdf += prob
        return {"pmf": prob, "cdf": cdf}
- problem: td-value-update
  bug: 'Line 4: the new table is the caller''s list itself, so V is changed.'
  code: |
    import numpy as np

    def td_value_update(V, s, r, s_next, alpha, gamma):
        V_new = V
        target = r + gamma * V[s_next]
        V_new[s] = V[s] + alpha * (target - V[s])
        return np.array(V_new)
- problem: td-value-update
  bug: 'Line 5: the discount also multiplies the old estimate.'
  code: |
    import numpy as np

    def td_value_update(V, s, r, s_next, alpha, gamma):
        table = np.array(V, dtype=float)
        td_error = r + gamma * (table[s_next] - table[s])
        table[s] += alpha * td_error
        return table
- problem: value-iteration-step
  bug: 'Line 4: the best value starts at 0, which is wrong when every action is negative.'
  code: |
    def value_iteration_step(values, transitions, rewards, gamma):
        new_values = []
        for s in range(len(values)):
            best = 0.0
            for a in range(len(rewards[s])):
                future = sum(p * v for p, v in zip(transitions[s][a], values))
                best = max(best, rewards[s][a] + gamma * future)
            new_values.append(best)
        return new_values
- problem: value-iteration-step
  bug: 'Line 8: the values are updated in place, so later states see new ones.'
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        V = np.array(values)
        P = np.array(transitions)
        R = np.array(rewards)
        for s in range(V.size):
            V[s] = np.max(R[s] + gamma * P[s].dot(V))
        return V
- problem: value-iteration-step
  bug: 'Line 5: the maximum is taken over the states and not the actions.'
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        Q = np.array(rewards) + gamma * np.einsum("san,n->sa", transitions, values)
        return Q.max(axis=0).tolist()
- problem: resnet-identity-block
  bug: 'Line 9: a ReLU is applied to the residual before the sum.'
  code: |
    import numpy as np

    def relu(z):
        return np.maximum(z, 0)

    def identity_block(x, W1, W2):
        x, W1, W2 = np.array(x), np.array(W1), np.array(W2)
        h = relu(x @ W1.T)
        h = relu(h @ W2.T)
        return relu(h + x)
- problem: resnet-identity-block
  bug: 'Line 4: x is overwritten, so the shortcut adds the hidden layer and not the input.'
  code: |
    import numpy as np

    def identity_block(x, W1, W2):
        x = np.maximum(0, np.dot(x, np.transpose(W1)))
        F = np.dot(x, np.transpose(W2))
        return np.maximum(0, x + F)
- problem: resnet-conv-block
  bug: 'Line 7: the projection is skipped when the input already fits the sum.'
  code: |
    import numpy as np

    def conv_block(x, W1, W2, Ws):
        x = np.asarray(x)
        main = np.maximum(x @ np.asarray(W1), 0) @ np.asarray(W2)
        shortcut = x
        if x.shape != main.shape:
            shortcut = x @ np.asarray(Ws)
        return np.maximum(main + shortcut, 0)
- problem: resnet-conv-block
  bug: 'Line 6: the ReLU covers only the shortcut and not the sum.'
  code: |
    import numpy as np

    def conv_block(x, W1, W2, Ws):
        relu = lambda z: np.where(z > 0, z, 0.0)
        F = np.matmul(relu(np.matmul(x, W1)), W2)
        y = relu(np.matmul(x, Ws)) + F
        return y.tolist()
- problem: resnet-bottleneck
  bug: 'Line 4: Ws is made an array before the test for None, so the identity shortcut is never taken.'
  misled: It shows Ws = None on the line that raised, though Ws is an array there, which is the bug.
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        x, W1, W2, W3, Ws = [np.array(m) for m in (x, W1, W2, W3, Ws)]
        out = np.maximum(0, x @ W1)
        out = np.maximum(0, out @ W2)
        out = out @ W3
        s = x if Ws is None else x @ Ws
        return np.maximum(0, s + out)
- problem: resnet-bottleneck
  bug: 'Line 6: the loop puts a ReLU after the third layer too.'
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        h = np.array(x)
        for W in [W1, W2, W3]:
            h = np.dot(h, W).clip(min=0)
        if Ws is not None:
            h += np.dot(x, Ws)
        else:
            h += x
        return h.clip(min=0)
- problem: resnet-bottleneck
  bug: 'Line 8: the ReLU after the middle layer is missing, and line 11 has none after the sum.'
  code: |
    import numpy as np

    def relu(a):
        return a * (a > 0)

    def bottleneck_block(x, W1, W2, W3, Ws):
        narrow = relu(np.dot(x, W1))
        middle = np.dot(narrow, W2)
        wide = np.dot(middle, W3)
        skip = np.dot(x, Ws) if Ws else np.array(x)
        return skip + wide
- problem: resnet-skip-connection
  bug: 'Line 3: 1 is added to every entry of J, and not the identity matrix.'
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
  bug: 'Line 5: the Jacobians are taken last to first.'
  code: |
    import numpy as np

    def backprop(mats, grad):
        # backprop goes backwards through the layers
        for M in reversed(mats):
            grad = grad.dot(M)
        return grad

    def compute_gradient_with_skip(gradients_F, x):
        I = np.eye(len(x))
        return backprop([I + J for J in gradients_F], x)

    def compute_gradient_without_skip(gradients_F, x):
        return backprop(gradients_F, x)
- problem: resnet-skip-connection
  bug: 'Line 6: each skip adds the original x and not the current gradient.'
  code: |
    import numpy as np

    def compute_gradient_with_skip(gradients_F, x):
        g = x.copy()
        for i in range(len(gradients_F)):
            g = x + np.matmul(g, gradients_F[i])
        return g

    def compute_gradient_without_skip(gradients_F, x):
        return np.linalg.multi_dot([x] + gradients_F)
- problem: resnet-batch-norm
  bug: 'Line 14: the last ReLU is applied in both modes, though nothing follows the sum in "pre".'
  code: |
    import numpy as np

    def bn(z, g, b):
        return np.array(g) * (z - z.mean(0)) / np.sqrt(z.var(0) + 1e-5) + np.array(b)

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x = np.array(x)
        if mode == "post":
            h = np.maximum(bn(x @ W1, gamma1, beta1), 0)
            F = bn(h @ W2, gamma2, beta2)
        else:
            h = np.maximum(bn(x, gamma1, beta1), 0) @ W1
            F = np.maximum(bn(h, gamma2, beta2), 0) @ W2
        return {"output": np.maximum(x + F, 0), "mode": mode}
- problem: resnet-batch-norm
  bug: 'Line 7: the constant is added to the deviation and not to the variance.'
  code: |
    import numpy as np

    def relu(v):
        return np.maximum(0, v)

    def normalise(z, gamma, beta):
        z = (z - np.mean(z, axis=0)) / (np.std(z, axis=0) + 1e-5)
        return z * gamma + beta

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        X = np.asarray(x)
        if mode == 'pre':
            a = relu(normalise(X, gamma1, beta1)).dot(W1)
            y = X + relu(normalise(a, gamma2, beta2)).dot(W2)
        elif mode == 'post':
            a = relu(normalise(X.dot(W1), gamma1, beta1))
            y = relu(X + normalise(a.dot(W2), gamma2, beta2))
        return {'output': y, 'mode': mode}
- problem: resnet-batch-norm
  bug: 'Line 6: the statistics are taken over each row and not each column, and line 14 leaves out the key "mode".'
  code: |
    import numpy as np

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        def BN(z, k):
            gamma, beta = [(gamma1, beta1), (gamma2, beta2)][k - 1]
            mu, var = z.mean(axis=1, keepdims=True), z.var(axis=1, keepdims=True)
            return (z - mu) / (var + 1e-5) ** 0.5 * gamma + beta

        x, W1, W2 = np.array(x), np.array(W1), np.array(W2)
        if mode == "post":
            out = (x + BN(BN(x @ W1, 1).clip(0) @ W2, 2)).clip(0)
        else:
            out = x + BN(BN(x, 1).clip(0) @ W1, 2).clip(0) @ W2
        return {"output": out}
- problem: resnet-full-network
  bug: 'Line 7: the identity block copied from step 1 still transposes its weights.'
  code: |
    import numpy as np

    def relu(z):
        return np.maximum(z, 0)

    def identity_block(x, W1, W2):
        return relu(x + relu(x @ np.array(W1).T) @ np.array(W2).T)

    def conv_block(x, W1, W2, Ws):
        return relu(x @ np.array(Ws) + relu(x @ np.array(W1)) @ np.array(W2))

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        a = relu(np.array(x) @ np.array(conv1))
        b = identity_block(a, W1_b1, W2_b1)
        c = conv_block(b, W1_b2, W2_b2, Ws_b2)
        return c @ np.array(fc)
- problem: resnet-full-network
  bug: 'Line 11: the second shortcut projects the stem''s output and not the first block''s.'
  code: |
    import numpy as np

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        out = np.maximum(0, np.dot(x, conv1))
        # block 1
        identity = out
        out = np.dot(np.maximum(0, np.dot(out, W1_b1)), W2_b1)
        out = np.maximum(0, out + identity)
        # block 2
        out = np.dot(np.maximum(0, np.dot(out, W1_b2)), W2_b2)
        out = np.maximum(0, out + np.dot(identity, Ws_b2))
        return np.dot(out, fc)
- problem: rnn-cell
  bug: 'Line 5: W_hh isn''t transposed.'
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        from_input = x_t @ W_xh.T
        from_state = h_prev @ W_hh  # square, so the shapes match
        return np.tanh(from_input + from_state + b_h)
- problem: rnn-cell
  bug: 'Line 4: the bias is added outside the tanh.'
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        h_t = np.tanh(np.dot(x_t, W_xh.T) + np.dot(h_prev, W_hh.T)) + b_h
        return h_t
- problem: rnn-hidden-state
  bug: 'Line 4: the sizes aren''t in a tuple, so the second is read as a dtype.'
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        h0 = np.zeros(batch_size, hidden_dim)
        return h0
- problem: rnn-hidden-state
  bug: 'Line 4: the zeros are ints, so the array is int64.'
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        rows = [[0] * hidden_dim for _ in range(batch_size)]
        return np.array(rows)
- problem: rnn-forward-sequence
  bug: 'Line 4: the list starts with h_0, which ends up among the returned states.'
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        hs = [h_0]
        for t in range(X.shape[1]):
            hs.append(np.tanh(X[:, t] @ W_xh.T + hs[-1] @ W_hh.T + b_h))
        return {"hidden_states": np.stack(hs, axis=1), "final_hidden_state": hs[-1]}
- problem: rnn-forward-sequence
  bug: 'Line 7: the first step reads the zeros at index -1, so h_0 is never used.'
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        B, T, D = X.shape
        H = np.zeros((B, T, h_0.shape[1]))
        for t in range(T):
            prev = H[:, t - 1, :]
            H[:, t, :] = np.tanh(X[:, t, :].dot(W_xh.T) + prev.dot(W_hh.T) + b_h)
        return {'hidden_states': H, 'final_hidden_state': H[:, -1, :]}
- problem: rnn-forward-sequence
  bug: 'Line 9: every step reads h_0, and line 11 stacks time along axis 0.'
  code: |
    import numpy as np

    def step(x, h, W_xh, W_hh, b):
        return np.tanh(x @ W_xh.T + h @ W_hh.T + b)

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        states = []
        for x_t in X.transpose(1, 0, 2):
            h = step(x_t, h_0, W_xh, W_hh, b_h)
            states.append(h)
        return {"hidden_states": np.array(states), "final_hidden_state": h}
- problem: rnn-bptt
  bug: 'Line 4: tanh is applied to h_t again in the slope.'
  code: |
    import numpy as np

    def dtanh(a):
        return 1 - np.tanh(a) ** 2

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        dz = dh_next * dtanh(h_t)
        return {
            "dh_prev": dz @ W_hh,
            "dx": dz @ W_xh,
            "dW_hh": dz.T @ h_prev,
            "dW_xh": dz.T @ x_t,
            "db_h": dz.sum(axis=0),
        }
- problem: rnn-bptt
  bug: 'Line 7: the gradient of W_hh is transposed.'
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        dtanh = (1 - h_t * h_t) * dh_next
        grads = {}
        grads['db_h'] = np.sum(dtanh, axis=0)
        grads['dW_hh'] = np.dot(h_prev.T, dtanh)
        grads['dW_xh'] = np.dot(x_t.T, dtanh).T
        grads['dh_prev'] = np.dot(dtanh, W_hh)
        grads['dx'] = np.dot(dtanh, W_xh)
        return grads
- problem: rnn-bptt
  bug: 'Line 5: dh_prev uses the transpose of W_hh, and line 9 keeps an extra axis on the bias''s gradient.'
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        delta = dh_next * (1.0 - np.square(h_t))
        dh_prev = delta.dot(W_hh.T)
        dx = delta.dot(W_xh)
        dW_hh = delta.T.dot(h_prev)
        dW_xh = delta.T.dot(x_t)
        db_h = delta.sum(axis=0, keepdims=True)
        return dict(dh_prev=dh_prev, dx=dx, dW_hh=dW_hh, dW_xh=dW_xh, db_h=db_h)
- problem: rnn-vanishing-gradients
  bug: 'Line 4: the default matrix norm is Frobenius''s and not the spectral one.'
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        s = np.linalg.norm(W_hh)
        return s ** np.arange(T)
- problem: rnn-vanishing-gradients
  bug: 'Line 4: the largest eigenvalue''s size is used and not the largest singular value.'
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        spectral = max(abs(np.linalg.eigvals(W_hh)))
        bounds = [1.0]
        while len(bounds) < T:
            bounds.append(bounds[-1] * spectral)
        return bounds
- problem: rnn-vanishing-gradients
  bug: 'Line 8: the bound is multiplied before it is stored, so the list starts at s and not 1.'
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        U, S, Vh = np.linalg.svd(W_hh)
        g = 1.0
        norms = np.empty(T)
        for k in range(T):
            g *= S[0]
            norms[k] = g
        return norms
- problem: rnn-full-network
  bug: 'Line 8: each output is computed from the old state.'
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        h = h_0
        outputs = []
        for t in range(X.shape[1]):
            h_new = np.tanh(X[:, t] @ W_xh.T + h @ W_hh.T + b_h)
            outputs.append(h @ W_hy.T + b_y)
            h = h_new
        return {"outputs": np.stack(outputs, 1), "final_hidden_state": h}
- problem: rnn-full-network
  bug: 'Line 11: index -1 takes the last sequence and not the last step.'
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        pre = X @ W_xh.T + b_h  # input part for all steps at once
        states = np.zeros(pre.shape)
        last = h_0
        for t in range(pre.shape[1]):
            last = np.tanh(pre[:, t] + last @ W_hh.T)
            states[:, t] = last
        Y = states @ W_hy.T + b_y
        return {'outputs': Y, 'final_hidden_state': states[-1]}
- problem: pad-sequences
  bug: 'Line 4: a max_len of 0 is treated like None.'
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
  bug: 'Line 4: max raises a ValueError when there are no sequences.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        L = max(map(len, seqs)) if max_len is None else max_len
        rows = [(seq + [pad_value] * L)[:L] for seq in seqs]
        return np.array(rows, dtype=int)
- problem: pad-sequences
  bug: 'Line 8: the array is float, and line 10 doesn''t cut a sequence longer than max_len.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if len(seqs) == 0:
            return np.zeros((0, 0))
        if max_len == None:
            max_len = max([len(s) for s in seqs])
        padded = np.ones((len(seqs), max_len)) * pad_value
        for i in range(len(seqs)):
            for j in range(len(seqs[i])):
                padded[i][j] = seqs[i][j]
        return padded
- problem: positional-encoding
  bug: 'Line 8: there is one cosine too many when d_model is odd.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        div = np.exp(np.arange(0, d_model, 2) * -np.log(base) / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(pos * div)
        pe[:, 1::2] = np.cos(pos * div)
        return pe
- problem: positional-encoding
  bug: 'Line 8: the exponent uses the column''s index and not the pair''s.'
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
  bug: 'Line 7: the base is fixed at 10000, and line 6 never fills the last column of an odd width.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        PE = np.zeros((seq_len, d_model))
        positions = np.arange(seq_len)
        for i in range(d_model // 2):
            theta = positions / np.power(10000, 2 * i / d_model)
            PE[:, 2 * i] = np.sin(theta)
            PE[:, 2 * i + 1] = np.cos(theta)
        return PE
- problem: mean-median-mode
  bug: 'Line 6: the median of an even count is the upper middle value.'
  code: |
    def mean_median_mode(x):
        ordered = sorted(x)
        n = len(ordered)
        return {
            "mean": sum(x) / n,
            "median": ordered[n // 2],
            "mode": max(set(x), key=x.count),
        }
- problem: mean-median-mode
  bug: 'Line 5: bincount on ints loses fractions and rejects negative numbers.'
  code: |
    import numpy as np

    def mean_median_mode(x):
        arr = np.array(x)
        mode = np.bincount(arr.astype(int)).argmax()
        return {'mean': float(arr.mean()), 'median': float(np.median(arr)), 'mode': float(mode)}
- problem: mean-median-mode
  bug: 'Line 2: the sorted list is thrown away, and line 11 gives the highest count and not its value.'
  code: |
    def mean_median_mode(x):
        sorted(x)
        mid = len(x) // 2
        if len(x) % 2 == 1:
            median = x[mid]
        else:
            median = (x[mid - 1] + x[mid]) / 2
        seen = {}
        for v in x:
            seen[v] = seen.get(v, 0) + 1
        mode = max(seen.values())
        return {"mean": sum(x) / len(x), "median": median, "mode": float(mode)}
- problem: covariance-matrix
  bug: 'Line 4: np.cov gives an array with no axes for a single feature.'
  code: |
    import numpy as np

    def covariance_matrix(X):
        return np.cov(np.array(X, dtype=float), rowvar=False)
- problem: covariance-matrix
  bug: 'Line 5: the mean of the whole matrix is subtracted and not each column''s.'
  code: |
    import numpy as np

    def covariance_matrix(X):
        X = np.asarray(X)
        Xc = X - X.mean()
        return Xc.T.dot(Xc) / (X.shape[0] - 1)
- problem: covariance-matrix
  bug: 'Line 10: the divisor has no brackets, so the sum is divided by N and 1 is subtracted.'
  code: |
    import numpy as np

    def covariance_matrix(X):
        N, D = len(X), len(X[0])
        means = [sum(row[j] for row in X) / N for j in range(D)]
        C = np.zeros((D, D))
        for j in range(D):
            for k in range(D):
                total = sum((row[j] - means[j]) * (row[k] - means[k]) for row in X)
                C[j, k] = total / N - 1
        return C
- problem: t-test-one-sample
  bug: 'Line 4: np.std divides by N and not N - 1.'
  code: |
    import numpy as np

    def t_test_one_sample(x, mu0):
        se = np.std(x) / np.sqrt(len(x))
        return float((np.mean(x) - mu0) / se)
- problem: t-test-one-sample
  bug: 'Line 6: the spread is measured around the claimed mean and not the sample''s.'
  code: |
    from math import sqrt

    def t_test_one_sample(x, mu0):
        n = len(x)
        xbar = sum(x) / n
        s = sqrt(sum((v - mu0) ** 2 for v in x) / (n - 1))
        t = (xbar - mu0) * sqrt(n) / s
        return t
- problem: logistic-regression
  bug: 'Line 10: p is computed again after w has moved, so b''s gradient uses the new weights.'
  code: |
    import numpy as np

    def predict(X, w, b):
        return 1 / (1 + np.exp(-(X @ w + b)))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        w, b = np.zeros(X.shape[1]), 0.0
        for _ in range(steps):
            w = w - lr * X.T @ (predict(X, w, b) - y) / len(y)
            b = b - lr * np.mean(predict(X, w, b) - y)
        return w, float(b)
- problem: logistic-regression
  bug: 'Line 5: w is a column, so p - y broadcasts to an N by N matrix.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        m, n = X.shape
        w = np.zeros((n, 1))
        b = 0
        for epoch in range(steps):
            A = 1 / (1 + np.exp(-(np.dot(X, w) + b)))
            dw = np.dot(X.T, A - y) / m
            db = np.sum(A - y) / m
            w = w - lr * dw
            b = b - lr * db
        return w.flatten(), b
- problem: logistic-regression
  bug: 'Line 9: this form of the sigmoid is NaN for large positive scores.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        # fold the bias into the weights
        Xb = np.c_[X, np.ones(len(X))]
        theta = np.zeros(Xb.shape[1])
        for it in range(steps):
            odds = np.exp(Xb @ theta)
            p = odds / (1 + odds)
            theta -= lr * (p - y) @ Xb / len(Xb)
        return theta[:-1], theta[-1]
- problem: adam-step
  bug: 'Line 7: the corrected averages overwrite m and v, and are returned.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.array(grad, dtype=float)
        m = beta1 * np.array(m) + (1 - beta1) * g
        v = beta2 * np.array(v) + (1 - beta2) * g ** 2
        m, v = m / (1 - beta1 ** t), v / (1 - beta2 ** t)
        return np.array(param) - lr * m / (np.sqrt(v) + eps), m, v
- problem: adam-step
  bug: 'Line 6: t is increased, though it already counts from 1.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999,
                  eps=1e-08):
        param, grad, m, v = map(np.asarray, [param, grad, m, v])
        t += 1
        m_t = beta1 * m + (1 - beta1) * grad
        v_t = beta2 * v + (1 - beta2) * grad * grad
        m_hat = m_t / (1 - pow(beta1, t))
        v_hat = v_t / (1 - pow(beta2, t))
        param = param - lr * m_hat / (v_hat ** 0.5 + eps)
        return param, m_t, v_t
- problem: adam-step
  bug: 'Line 5: the loop handles only flat lists, and line 8 puts eps under the root.'
  misled: It points to the corrected m, which is right, and not to eps under the root.
  code: |
    import math

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        P, M, V = [], [], []
        for p, g, a, b in zip(param, grad, m, v):
            a = beta1 * a + (1 - beta1) * g
            b = beta2 * b + (1 - beta2) * g ** 2
            denom = math.sqrt(b / (1 - beta2 ** t) + eps)
            P.append(p - lr * a / (1 - beta1 ** t) / denom)
            M.append(a)
            V.append(b)
        return P, M, V
- problem: dropout
  bug: 'Line 6: p is used as the chance of keeping an element.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        rng = rng or np.random.default_rng()
        x = np.array(x, dtype=float)
        pattern = rng.binomial(1, p, size=x.shape) / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 11: the returned pattern holds 0 and 1, without the scale.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.asarray(x, dtype=float)
        if rng is None:
            draws = np.random.random(x.shape)
        else:
            draws = rng.random(x.shape)
        mask = (draws >= p).astype(float)
        out = x * mask / (1 - p)
        return out, mask
- problem: dropout
  bug: 'Line 8: the draw comes from np.random, so the given generator is ignored.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random.default_rng()
        a = np.array(x)
        keep_prob = 1 - p
        D = np.where(np.random.rand(*a.shape) < keep_prob, 1 / keep_prob, 0.0)
        return (a * D, D)
- problem: transformers-tokenization
  bug: 'Line 13: words are numbered in the order first seen and not in sorted order.'
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token = "<PAD>"
            self.unk_token = "<UNK>"
            self.bos_token = "<BOS>"
            self.eos_token = "<EOS>"

        def build_vocab(self, texts):
            self.word_to_id = {"<PAD>": 0, "<UNK>": 1, "<BOS>": 2, "<EOS>": 3}
            for text in texts:
                for word in text.lower().split():
                    if word not in self.word_to_id:
                        self.word_to_id[word] = len(self.word_to_id)
            self.id_to_word = {i: w for w, i in self.word_to_id.items()}
            self.vocab_size = len(self.word_to_id)

        def encode(self, text):
            return [self.word_to_id.get(w, 1) for w in text.lower().split()]

        def decode(self, ids):
            return " ".join(self.id_to_word.get(i, self.unk_token) for i in ids)
- problem: transformers-tokenization
  bug: 'Line 8: the words are made distinct and sorted before they are lower-cased.'
  code: |
    SPECIAL = ['<PAD>', '<UNK>', '<BOS>', '<EOS>']

    class SimpleTokenizer:
        def __init__(self):
            self.pad_token, self.unk_token, self.bos_token, self.eos_token = SPECIAL

        def build_vocab(self, texts):
            words = [w.lower() for w in sorted(set(' '.join(texts).split()))]
            self.id_to_word = dict(enumerate(SPECIAL + words))
            self.word_to_id = {w: i for i, w in self.id_to_word.items()}
            self.vocab_size = len(self.id_to_word)

        def encode(self, text):
            ids = []
            for w in text.lower().split():
                ids.append(self.word_to_id[w] if w in self.word_to_id else 1)
            return ids

        def decode(self, ids):
            return ' '.join([self.id_to_word.get(i, '<UNK>') for i in ids])
- problem: transformers-tokenization
  bug: 'Line 20: encode doesn''t lower-case the text, and line 23 raises a KeyError for an unknown id.'
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token, self.unk_token = "<PAD>", "<UNK>"
            self.bos_token, self.eos_token = "<BOS>", "<EOS>"
            self.word_to_id = {}
            self.id_to_word = {}
            self.vocab_size = 0

        def add(self, token):
            self.word_to_id[token] = self.vocab_size
            self.id_to_word[self.vocab_size] = token
            self.vocab_size += 1

        def build_vocab(self, texts):
            unique = {w for t in texts for w in t.lower().split()}
            for token in [self.pad_token, self.unk_token, self.bos_token, self.eos_token] + sorted(unique):
                self.add(token)

        def encode(self, text):
            return [self.word_to_id.get(word, 1) for word in text.split()]

        def decode(self, ids):
            return " ".join(self.id_to_word[i] for i in ids)
- problem: transformers-multi-head-attention
  bug: 'Line 6: the heads are split by a reshape alone, which mixes positions and features.'
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        B, S, D = Q.shape
        d = D // num_heads
        q, k, v = [m.reshape(B, num_heads, S, d) for m in (Q @ W_q, K @ W_k, V @ W_v)]
        scores = q @ k.transpose(0, 1, 3, 2) / np.sqrt(d)
        attn = np.exp(scores)
        attn /= attn.sum(axis=-1, keepdims=True)
        return (attn @ v).reshape(B, S, D) @ W_o
- problem: transformers-multi-head-attention
  bug: 'Line 8: the scores are scaled by the root of D and not of the head''s width.'
  code: |
    import numpy as np

    def softmax(x):
        e = np.exp(x - x.max(axis=-1, keepdims=True))
        return e / e.sum(axis=-1, keepdims=True)

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        d_k = K.shape[-1]
        qs = np.split(Q @ W_q, num_heads, axis=2)
        ks = np.split(K @ W_k, num_heads, axis=2)
        vs = np.split(V @ W_v, num_heads, axis=2)
        heads = []
        for q, k, v in zip(qs, ks, vs):
            heads.append(softmax(q @ k.swapaxes(1, 2) / d_k ** 0.5) @ v)
        return np.concatenate(heads, axis=2) @ W_o
- problem: transformers-multi-head-attention
  bug: 'Line 11: the row sums lack keepdims, so each column is divided by a row''s sum.'
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        size = Q.shape[2] // num_heads
        result = np.zeros(Q.shape)
        for b in range(len(Q)):
            q, k, v = Q[b].dot(W_q), K[b].dot(W_k), V[b].dot(W_v)
            for h in range(num_heads):
                cols = slice(h * size, (h + 1) * size)
                e = np.exp(q[:, cols].dot(k[:, cols].T) / np.sqrt(size))
                weights = e / e.sum(axis=1)
                result[b, :, cols] = weights.dot(v[:, cols])
        return result.dot(W_o)
- problem: transformers-feed-forward
  bug: 'Line 4: the first bias is added after the ReLU.'
  code: |
    import numpy as np

    def feed_forward(x, W1, b1, W2, b2):
        hidden = np.maximum(0, x @ W1) + b1
        return hidden @ W2 + b2
- problem: transformers-feed-forward
  bug: 'Line 10: the helper applies a ReLU after the second layer too.'
  code: |
    import numpy as np

    def dense(a, W, b):
        z = np.dot(a, W) + b
        z[z < 0] = 0
        return z

    def feed_forward(x, W1, b1, W2, b2):
        a1 = dense(x, W1, b1)
        a2 = dense(a1, W2, b2)
        return a2
- problem: transformers-layer-normalization
  bug: 'Line 4: eps is added to the deviation and not under the root.'
  code: |
    def layer_norm(x, gamma, beta, eps=1e-06):
        mean = x.mean(-1, keepdims=True)
        std = x.std(-1, keepdims=True)
        return gamma * (x - mean) / (std + eps) + beta
- problem: transformers-layer-normalization
  bug: 'Line 4: the statistics use axis 1, which is the last only for a matrix.'
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        mu = np.mean(x, axis=1, keepdims=True)
        var = np.mean((x - mu) ** 2, axis=1, keepdims=True)
        x_hat = (x - mu) / np.sqrt(var + eps)
        return x_hat * gamma + beta
- problem: transformers-layer-normalization
  bug: 'Line 7: the variance divides by D - 1, and line 9 doesn''t restore x''s shape.'
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        rows = x.reshape(-1, len(gamma))
        out = []
        for r in rows:
            v = np.var(r, ddof=1)
            out.append(gamma * (r - r.mean()) / np.sqrt(v + eps) + beta)
        return np.array(out)
- problem: transformers-encoder-block
  bug: 'Line 16: the second residual adds x and not y.'
  code: |
    import numpy as np

    def layer_norm(x, g, b):
        return g * (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6) + b

    def mha(x, W_q, W_k, W_v, W_o, h):
        B, S, D = x.shape
        q, k, v = [(x @ W).reshape(B, S, h, D // h).transpose(0, 2, 1, 3) for W in (W_q, W_k, W_v)]
        a = np.exp(q @ k.swapaxes(-1, -2) / np.sqrt(D // h))
        a = a / a.sum(-1, keepdims=True)
        return (a @ v).transpose(0, 2, 1, 3).reshape(B, S, D) @ W_o

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        y = layer_norm(x + mha(x, W_q, W_k, W_v, W_o, num_heads), gamma1, beta1)
        ff = np.maximum(0, y @ W1 + b1) @ W2 + b2
        return layer_norm(x + ff, gamma2, beta2)
- problem: transformers-encoder-block
  bug: 'Line 17: the joined heads are never multiplied by W_o.'
  code: |
    import numpy as np

    def LN(t):
        c = t - np.mean(t, axis=2, keepdims=True)
        return c / np.sqrt(np.mean(c ** 2, axis=2, keepdims=True) + 1e-6)

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1,
                      gamma2, beta2, num_heads):
        d = x.shape[2] // num_heads
        heads = []
        for start in range(0, x.shape[2], d):
            q = x @ W_q[:, start:start + d]
            k = x @ W_k[:, start:start + d]
            v = x @ W_v[:, start:start + d]
            w = np.exp(np.einsum("bid,bjd->bij", q, k) / d ** 0.5)
            heads.append((w / w.sum(axis=2, keepdims=True)) @ v)
        attn = np.concatenate(heads, axis=2)
        y = gamma1 * LN(x + attn) + beta1
        hidden = np.maximum(y @ W1 + b1, 0)
        return gamma2 * LN(y + hidden @ W2 + b2) + beta2
- problem: vae-encoder
  bug: 'Line 6: the log is taken of a layer whose output already is the log-variance.'
  code: |
    import numpy as np

    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        mu = x @ W_mu + b_mu
        var = x @ W_logvar + b_logvar
        return {"mu": mu, "log_var": np.log(var)}
- problem: vae-encoder
  bug: 'Line 6: the key is "logvar" and not "log_var".'
  code: |
    import numpy as np

    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        out = {}
        out['mu'] = np.dot(x, W_mu) + b_mu
        out['logvar'] = np.dot(x, W_logvar) + b_logvar
        return out
- problem: vae-reparameterization
  bug: 'Line 4: the variance is halved, and not its logarithm.'
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        sigma = np.exp(log_var) / 2
        return mu + sigma * epsilon
- problem: vae-reparameterization
  bug: 'Line 5: fresh noise is drawn and the given epsilon is ignored.'
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        std = np.exp(0.5 * log_var)
        eps = np.random.randn(*std.shape)
        z = mu + eps * std
        return z
- problem: vae-decoder
  bug: 'Line 4: the minus sign covers only the product and not the bias.'
  code: |
    import numpy as np

    def vae_decoder(z, W_dec, b_dec):
        return 1 / (1 + np.exp(-z @ W_dec + b_dec))
- problem: vae-decoder
  bug: 'Line 7: the weights are transposed.'
  code: |
    import numpy as np

    def sigmoid(a):
        return 1.0 / (1.0 + np.exp(-a))

    def vae_decoder(z, W_dec, b_dec):
        logits = z.dot(W_dec.T) + b_dec
        x_hat = sigmoid(logits)
        return x_hat
- problem: vae-kl-divergence
  bug: 'Line 4: the mean runs over the latents too, where they should be summed.'
  code: |
    import numpy as np

    def kl_divergence(mu, log_var):
        kl = -0.5 * np.mean(1 + log_var - mu ** 2 - np.exp(log_var))
        return float(kl)
- problem: vae-kl-divergence
  bug: 'Line 5: the sum is over the batch and the mean over the latents.'
  code: |
    import numpy as np

    def kl_divergence(mu, log_var):
        each = (np.square(mu) + np.exp(log_var) - 1 - log_var) / 2
        per_sample = each.sum(axis=0)
        return per_sample.mean()
- problem: vae-kl-divergence
  bug: 'Line 7: the variance is taken for the deviation and squared again.'
  code: |
    import math

    def kl_divergence(mu, log_var):
        total = 0.0
        for means, logs in zip(mu, log_var):
            for m, v in zip(means, logs):
                sigma = math.exp(v)
                total += 0.5 * (m ** 2 + sigma ** 2 - 1 - v)
        return total / len(mu)
- problem: vae-elbo-loss
  bug: 'Line 4: the squared error is averaged over the features and not summed.'
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        recon = float(np.mean((x - reconstruction) ** 2))
        kl = float(np.mean(0.5 * np.sum(mu ** 2 + np.exp(log_var) - 1 - log_var, axis=1)))
        return {"total_loss": recon + kl, "reconstruction_loss": recon, "kl_loss": kl}
- problem: vae-elbo-loss
  bug: 'Line 6: the KL term has the wrong sign.'
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        B = x.shape[0]
        R = np.square(x - reconstruction).sum() / B
        KLD = 0.5 * (1 + log_var - mu * mu - np.exp(log_var)).sum() / B
        return {
            'total_loss': R + KLD,
            'reconstruction_loss': R,
            'kl_loss': KLD,
        }
- problem: vae-elbo-loss
  bug: 'Line 4: the norm isn''t squared, and line 7 sums the divergences over the batch.'
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        errors = np.linalg.norm(x - reconstruction, axis=1)
        kls = (mu ** 2 + np.exp(log_var) - log_var - 1).sum(axis=1) / 2
        losses = {"reconstruction_loss": errors.mean()}
        losses["kl_loss"] = kls.sum()
        losses["total_loss"] = losses["reconstruction_loss"] + losses["kl_loss"]
        return losses
- problem: vae-full-network
  bug: 'Line 6: the noise is stretched by the variance and not the deviation.'
  code: |
    import numpy as np

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        mu = x @ W_mu + b_mu
        log_var = x @ W_logvar + b_logvar
        z = mu + np.exp(log_var) * epsilon
        x_hat = 1 / (1 + np.exp(-(z @ W_dec + b_dec)))
        return {"reconstruction": x_hat, "mu": mu, "log_var": log_var, "z": z}
- problem: vae-full-network
  bug: 'Line 11: z is mu itself, so adding the noise changes the returned mu too.'
  code: |
    import numpy as np

    def linear(a, W, b):
        return np.dot(a, W) + b

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        # encode
        mu = linear(x, W_mu, b_mu)
        v = linear(x, W_logvar, b_logvar)
        # sample
        z = mu
        z += epsilon * np.exp(v / 2)
        # decode
        recon = 1 / (1 + np.exp(-linear(z, W_dec, b_dec)))
        return dict(reconstruction=recon, mu=mu, log_var=v, z=z)
- problem: global-avg-pooling
  bug: 'Line 4: axes 1 and 2 are the map only for a single image.'
  code: |
    import numpy as np

    def global_avg_pool(x):
        return np.mean(x, axis=(1, 2))
- problem: global-avg-pooling
  bug: 'Line 8: squeeze also drops N or C where it is 1.'
  code: |
    import numpy as np

    def global_avg_pool(x):
        if x.ndim == 3:
            x = x[np.newaxis]
        N, C, H, W = x.shape
        pooled = x.reshape(N, C, H * W).mean(axis=2)
        return np.squeeze(pooled)
- problem: global-avg-pooling
  bug: 'Line 8: the area assumes a square map.'
  code: |
    import numpy as np

    def global_avg_pool(x):
        if len(x.shape) == 4:
            return np.array([global_avg_pool(img) for img in x])
        y = []
        for fmap in x:
            y.append(fmap.sum() / len(fmap) ** 2)
        return np.array(y)
- problem: iou-bounding-box
  bug: 'Line 6: the product is clamped and not each side, so boxes apart in both directions seem to overlap.'
  code: |
    def iou(box_a, box_b):
        ax1, ay1, ax2, ay2 = box_a
        bx1, by1, bx2, by2 = box_b
        w = min(ax2, bx2) - max(ax1, bx1)
        h = min(ay2, by2) - max(ay1, by1)
        inter = max(0, w * h)
        union = (ax2 - ax1) * (ay2 - ay1) + (bx2 - bx1) * (by2 - by1) - inter
        return inter / union if union else 0.0
- problem: iou-bounding-box
  bug: 'Line 9: a union of 0 isn''t handled and gives NaN.'
  code: |
    import numpy as np

    def iou(box_a, box_b):
        a, b = np.array(box_a, float), np.array(box_b, float)
        top_left = np.maximum(a[:2], b[:2])
        bottom_right = np.minimum(a[2:], b[2:])
        overlap = np.prod(np.clip(bottom_right - top_left, 0, None))
        both = np.prod(a[2:] - a[:2]) + np.prod(b[2:] - b[:2])
        return float(overlap / (both - overlap))
- problem: iou-bounding-box
  bug: 'Line 7: the boxes count as apart only if they are so in both directions, and line 9 doesn''t subtract the intersection.'
  code: |
    def area(box):
        return (box[2] - box[0]) * (box[3] - box[1])

    def iou(box_a, box_b):
        left, top = max(box_a[0], box_b[0]), max(box_a[1], box_b[1])
        right, bottom = min(box_a[2], box_b[2]), min(box_a[3], box_b[3])
        if right <= left and bottom <= top:
            return 0.0
        union = area(box_a) + area(box_b)
        if union == 0:
            return 0.0
        return area([left, top, right, bottom]) / union
- problem: anchor-box-generation
  bug: 'Line 4: the stride is rounded down.'
  code: |
    import math

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        stride = image_size // feature_size
        anchors = []
        for i in range(feature_size):
            for j in range(feature_size):
                cx, cy = (j + 0.5) * stride, (i + 0.5) * stride
                for s in scales:
                    for r in aspect_ratios:
                        w, h = s * math.sqrt(r), s / math.sqrt(r)
                        anchors.append([cx - w / 2, cy - h / 2, cx + w / 2, cy + h / 2])
        return anchors
- problem: anchor-box-generation
  bug: 'Line 7: x is the outer loop, so the boxes are ordered by column first.'
  code: |
    import numpy as np
    from itertools import product

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        centres = (np.arange(feature_size) + 0.5) * image_size / feature_size
        boxes = []
        for x, y, s, r in product(centres, centres, scales, aspect_ratios):
            dx = s * r ** 0.5 / 2
            dy = s / r ** 0.5 / 2
            boxes.append((x - dx, y - dy, x + dx, y + dy))
        return np.array(boxes)
- problem: anchor-box-generation
  bug: 'Line 5: the scale changes fastest and not the ratio.'
  code: |
    import numpy as np

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        # boxes around the origin, then shift them to every cell
        sizes = np.array([[s * np.sqrt(r), s / np.sqrt(r)] for r in aspect_ratios for s in scales])
        base = np.hstack([-sizes / 2, sizes / 2])
        cell = image_size / feature_size
        out = []
        for row, col in np.ndindex(feature_size, feature_size):
            out.append(base + cell * (np.array([col, row, col, row]) + 0.5))
        return np.vstack(out)
- problem: vit-patch-embedding
  bug: 'Line 5: a plain reshape takes runs of pixels along the rows and not square patches.'
  code: |
    def patch_embed(image, patch_size, W_proj, bias):
        B, H, W, C = image.shape
        P = patch_size
        image = image[:, :H // P * P, :W // P * P]
        patches = image.reshape(B, -1, P * P * C)
        return patches @ W_proj + bias
- problem: vit-patch-embedding
  bug: 'Line 7: the ranges include the partial patches at the edges.'
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        batch = []
        for img in image:
            seq = []
            for top in range(0, img.shape[0], patch_size):
                for left in range(0, img.shape[1], patch_size):
                    patch = img[top:top + patch_size, left:left + patch_size, :]
                    seq.append(patch.flatten() @ W_proj + bias)
            batch.append(seq)
        return np.array(batch)
- problem: vit-patch-embedding
  bug: 'Line 10: the patch''s index multiplies by the number of rows and not of columns, which fails unless the grid is square.'
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        p = patch_size
        n_rows, n_cols = image.shape[1] // p, image.shape[2] // p
        out = np.zeros((len(image), n_rows * n_cols, len(bias)))
        for i in range(n_rows):
            for j in range(n_cols):
                flat = image[:, i*p:(i+1)*p, j*p:(j+1)*p].reshape(len(image), -1)
                out[:, i * n_rows + j] = np.dot(flat, W_proj) + bias
        return out
- problem: vit-position-embedding
  bug: 'Line 7: pos_embed is indexed by the image, which fails for a batch of more than one.'
  code: |
    import numpy as np

    def add_position_embedding(patches, pos_embed):
        out = np.empty_like(patches)
        for b in range(patches.shape[0]):
            for n in range(patches.shape[1]):
                out[b, n] = patches[b, n] + pos_embed[b, n]
        return out
- problem: vit-position-embedding
  bug: 'Line 2: the first position''s vector is added everywhere.'
  code: |
    def add_position_embedding(patches, pos_embed):
        pos = pos_embed[:, 0]  # drop the extra axis
        return patches + pos
- problem: vit-class-token
  bug: 'Line 4: the token isn''t repeated for the batch, so concatenate fails when B is above 1.'
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        return np.concatenate([cls_token, patches], axis=1)
- problem: vit-class-token
  bug: 'Line 5: np.repeat without an axis repeats each number, which scrambles the token across the batch.'
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        B, N, D = patches.shape
        tokens = np.repeat(cls_token, B).reshape(B, 1, D)
        seq = np.hstack((tokens, patches))
        return seq
- problem: vit-encoder-block
  bug: 'Line 11: x is overwritten by its normalised copy, so the first residual adds LN(x).'
  code: |
    import numpy as np

    def ln(x):
        return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)

    def gelu(u):
        return 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3)))

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        B, N, D = x.shape
        x = ln(x)
        q = (x @ Wq).reshape(B, N, num_heads, -1)
        k = (x @ Wk).reshape(B, N, num_heads, -1)
        v = (x @ Wv).reshape(B, N, num_heads, -1)
        a = np.exp(np.einsum("bihd,bjhd->bhij", q, k) / np.sqrt(q.shape[-1]))
        a /= a.sum(-1, keepdims=True)
        y = x + np.einsum("bhij,bjhd->bihd", a, v).reshape(B, N, D) @ Wo
        return y + gelu(ln(y) @ W1) @ W2
- problem: vit-encoder-block
  bug: 'Line 18: the heads are merged without being transposed back, and line 21 has 0.44715 for 0.044715.'
  code: |
    import numpy as np
    import math

    def norm(t):
        mean = np.mean(t, axis=2, keepdims=True)
        var = np.var(t, axis=2, keepdims=True)
        return (t - mean) / (var + 1e-6) ** 0.5

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        b, n, dim = x.shape
        hd = dim // num_heads

        def heads(W):
            return np.matmul(norm(x), W).reshape(b, n, num_heads, hd).swapaxes(1, 2)

        scores = np.matmul(heads(Wq), heads(Wk).swapaxes(2, 3)) / math.sqrt(hd)
        probs = np.exp(scores) / np.exp(scores).sum(axis=3, keepdims=True)
        context = np.matmul(probs, heads(Wv)).reshape(b, n, dim)
        y = x + np.matmul(context, Wo)
        u = np.matmul(norm(y), W1)
        act = 0.5 * u * (1 + np.tanh(math.sqrt(2 / math.pi) * (u + 0.44715 * u ** 3)))
        return y + np.matmul(act, W2)
- problem: vit-mlp-head
  bug: 'Line 5: the mean and the variance are taken over the whole batch.'
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        t = encoder_output[:, 0]
        t = (t - t.mean()) / np.sqrt(t.var() + 1e-6)
        return t @ W_head
- problem: vit-mlp-head
  bug: 'Line 3: 10e-6 is ten times the constant asked for, which shows when the variance is small.'
  code: |
    import numpy as np

    EPS = 10e-6

    def classification_head(encoder_output, W_head):
        logits = []
        for tokens in encoder_output:
            cls = tokens[0]
            normed = (cls - np.mean(cls)) / np.sqrt(np.var(cls) + EPS)
            logits.append(normed.dot(W_head))
        return np.array(logits)
- problem: vit-full-network
  bug: 'Line 22: every block reads the embedded input, so only the last block has an effect.'
  code: |
    import numpy as np

    def LN(x):
        return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-6)

    def block(x, h, Wq, Wk, Wv, Wo, W1, W2):
        heads = []
        for q, k, v in zip(*[np.split(LN(x) @ W, h, axis=-1) for W in (Wq, Wk, Wv)]):
            e = np.exp(q @ k.transpose(0, 2, 1) / np.sqrt(q.shape[-1]))
            heads.append(e / e.sum(-1, keepdims=True) @ v)
        y = x + np.concatenate(heads, -1) @ Wo
        u = LN(y) @ W1
        return y + (0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3)))) @ W2

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        B, H, W, C = image.shape
        P = patch_size
        patches = [image[:, i*P:i*P+P, j*P:j*P+P].reshape(B, -1) for i in range(H // P) for j in range(W // P)]
        x = np.stack(patches, axis=1) @ W_patch + patch_bias
        x = np.concatenate([np.tile(cls_token, (B, 1, 1)), x], axis=1) + pos_embed
        for weights in encoder_weights:
            z = block(x, num_heads, **weights)
        return LN(z[:, 0]) @ W_head
- problem: vit-full-network
  bug: 'Line 21: leftover pixels aren''t cropped before the reshape, and line 28 leaves out the last LN.'
  code: |
    import numpy as np

    def layer_norm(a):
        a = a - a.mean(axis=-1, keepdims=True)
        return a / np.sqrt((a * a).mean(axis=-1, keepdims=True) + 1e-6)

    def gelu(u):
        return u / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (u + 0.044715 * u * u * u)))

    def attention(a, w, n):
        B, T, D = a.shape
        q, k, v = ((a @ w[name]).reshape(B, T, n, D // n).swapaxes(1, 2) for name in ("Wq", "Wk", "Wv"))
        s = np.exp(q @ k.swapaxes(2, 3) / (D // n) ** 0.5)
        s = s / s.sum(axis=-1, keepdims=True)
        return (s @ v).swapaxes(1, 2).reshape(B, T, D) @ w["Wo"]

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias,
                    cls_token, pos_embed, encoder_weights, W_head):
        B, H, W, C = image.shape
        p = patch_size
        grid = image.reshape(B, H // p, p, W // p, p, C)
        tokens = grid.swapaxes(2, 3).reshape(B, -1, p * p * C) @ W_patch + patch_bias
        tokens = np.concatenate((cls_token.repeat(B, axis=0), tokens), axis=1)
        tokens += pos_embed
        for w in encoder_weights:
            tokens = tokens + attention(layer_norm(tokens), w, num_heads)
            tokens = tokens + gelu(layer_norm(tokens) @ w["W1"]) @ w["W2"]
        return tokens[:, 0, :] @ W_head
