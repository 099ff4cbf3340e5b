# Wrong solutions that a model wrote from the statements alone. The bugs are model-labelled.
- problem: sigmoid
  bug: 'Line 5: the exponent lacks its minus sign.'
  code: |
    import numpy as np

    def sigmoid(x):
        x = np.array(x, dtype=float)
        return 1 / (1 + np.exp(x))
- problem: sigmoid
  bug: 'Line 4: x stays a list, so -x raises TypeError.'
  code: |
    import numpy as np

    def sigmoid(x):
        x = list(x)
        return 1 / (1 + np.exp(-x))
- problem: sigmoid
  bug: 'Line 5: the denominator has no parentheses.'
  code: |
    import numpy as np

    def sigmoid(x):
        x = np.array(x, dtype=float)
        return 1 / 1 + np.exp(-x)
- problem: sigmoid
  bug: 'Line 5: exp(x)/(1+exp(x)) is NaN for large x.'
  code: |
    import numpy as np

    def sigmoid(x):
        x = np.array(x, dtype=float)
        return np.exp(x) / (1 + np.exp(x))
- problem: sigmoid
  bug: 'Line 4: integer input gives an integer output buffer, truncating results.'
  code: |
    import numpy as np

    def sigmoid(x):
        arr = np.asarray(x)
        out = np.zeros_like(arr)
        pos = arr >= 0
        # treat the two signs separately
        out[pos] = 1 / (1 + np.exp(-arr[pos]))
        e = np.exp(arr[~pos])
        out[~pos] = e / (1 + e)
        return out

    print(sigmoid([0, 2, -2]))
- problem: sigmoid
  bug: 'Line 10: the negative branch has numerator 1 instead of e.'
  code: |
    import numpy as np

    def sigmoid(x):
        arr = np.asarray(x, dtype=np.float64)
        out = np.zeros_like(arr)
        pos = arr >= 0
        # treat the two signs separately
        out[pos] = 1 / (1 + np.exp(-arr[pos]))
        e = np.exp(arr[~pos])
        out[~pos] = 1 / (1 + e)
        return out

    print(sigmoid([0, 2, -2]))
- problem: sigmoid
  bug: 'Line 6: arr is flattened on the next line while mask and buffer are not, so nested input crashes.'
  code: |
    import numpy as np

    def sigmoid(x):
        arr = np.asarray(x, dtype=np.float64)
        out = np.zeros_like(arr)
        pos = arr >= 0
        arr = arr.flatten()
        # treat the two signs separately
        out[pos] = 1 / (1 + np.exp(-arr[pos]))
        e = np.exp(arr[~pos])
        out[~pos] = e / (1 + e)
        return out

    print(sigmoid([0, 2, -2]))
- problem: sigmoid
  bug: 'Line 8: nothing bounds v, so math.exp overflows for very negative values.'
  code: |
    import numpy as np

    import math

    def sigmoid(x):
        vals = []
        for v in np.ravel(x):
            v = float(v)
            vals.append(1 / (1 + math.exp(-v)))
        return np.array(vals).reshape(np.shape(x))
- problem: sigmoid
  bug: 'Line 10: the flat result is never reshaped.'
  code: |
    import numpy as np

    import math

    def sigmoid(x):
        vals = []
        for v in np.ravel(x):
            v = max(v, -500)
            vals.append(1 / (1 + math.exp(-v)))
        return np.array(vals)
- problem: leaky-relu
  bug: 'Line 5: maximum picks the wrong branch for alpha above 1.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = np.asarray(x, dtype=float)
        return np.maximum(x, alpha * x)
- problem: leaky-relu
  bug: 'Line 5: the slope is hard-coded.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = np.asarray(x, dtype=float)
        return np.where(x >= 0, x, 0.01 * x)
- problem: leaky-relu
  bug: 'Line 5: negatives become alpha instead of alpha*x.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = np.asarray(x, dtype=float)
        return np.where(x >= 0, x, alpha)
- problem: leaky-relu
  bug: 'Line 4: x stays a list, so the comparison raises TypeError.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = x.copy()
        return np.where(x >= 0, x, alpha * x)
- problem: leaky-relu
  bug: 'Line 4: integer input truncates the scaled values.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        res = np.array(x)
        neg = res < 0
        # scale only the negative side
        res[neg] = res[neg] * alpha
        return res
- problem: leaky-relu
  bug: 'Line 7: negatives are scaled by -alpha.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        res = np.array(x, dtype=float)
        neg = res < 0
        # scale only the negative side
        res[neg] = res[neg] * -alpha
        return res
- problem: leaky-relu
  bug: 'Line 3: the default alpha is 0.1; and line 4: integer input truncates the scaled values.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.1):
        res = np.array(x)
        neg = res < 0
        # scale only the negative side
        res[neg] = res[neg] * alpha
        return res
- problem: leaky-relu
  bug: 'Line 7: the whole array is assigned to the masked part, a shape crash.'
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        res = np.array(x, dtype=float)
        neg = res < 0
        # scale only the negative side
        res[neg] = res * alpha
        return res
- problem: softmax
  bug: 'Line 5: the global maximum is subtracted, so low rows give NaN.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x, dtype=float)
        shifted = x - np.max(x)
        e = np.exp(shifted)
        return e / np.sum(e, axis=-1, keepdims=True)
- problem: softmax
  bug: 'Line 7: the row sums lack keepdims and broadcast along the wrong axis.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x, dtype=float)
        shifted = x - np.max(x, axis=-1, keepdims=True)
        e = np.exp(shifted)
        return e / np.sum(e, axis=-1)
- problem: softmax
  bug: 'Line 6: the unshifted scores are exponentiated and overflow.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x, dtype=float)
        shifted = x - np.max(x, axis=-1, keepdims=True)
        e = np.exp(x)
        return e / np.sum(e, axis=-1, keepdims=True)
- problem: softmax
  bug: 'Line 5: axis=1 crashes on a vector.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x, dtype=float)
        shifted = x - np.max(x, axis=1, keepdims=True)
        e = np.exp(shifted)
        return e / np.sum(e, axis=-1, keepdims=True)
- problem: softmax
  bug: 'Line 5: the global maximum is subtracted; and line 7: the sum is over the whole matrix.'
  code: |
    import numpy as np

    def softmax(x):
        x = np.array(x, dtype=float)
        shifted = x - np.max(x)
        e = np.exp(shifted)
        return e / np.sum(e)
- problem: softmax
  bug: 'Line 4: shifting by the mean overflows on widely spread rows.'
  code: |
    import numpy as np

    def one_row(row):
        top = sum(row) / len(row)
        exps = [np.exp(v - top) for v in row]
        total = sum(exps)
        return [v / total for v in exps]

    def softmax(x):
        if isinstance(x[0], list):
            return np.array([one_row(r) for r in x])
        return np.array(one_row(x))
- problem: softmax
  bug: 'Line 6: the total is of raw scores instead of exponentials.'
  code: |
    import numpy as np

    def one_row(row):
        top = max(row)
        exps = [np.exp(v - top) for v in row]
        total = sum(row)
        return [v / total for v in exps]

    def softmax(x):
        if isinstance(x[0], list):
            return np.array([one_row(r) for r in x])
        return np.array(one_row(x))
- problem: softmax
  bug: 'Line 12: a vector is returned with shape (1, C).'
  code: |
    import numpy as np

    def one_row(row):
        top = max(row)
        exps = [np.exp(v - top) for v in row]
        total = sum(exps)
        return [v / total for v in exps]

    def softmax(x):
        if isinstance(x[0], list):
            return np.array([one_row(r) for r in x])
        return np.array([one_row(x)])
- problem: affine-layer
  bug: 'Line 9: dx is left flat.'
  code: |
    def affine_forward(x, w, b):
        X = x.reshape(x.shape[0], -1)
        out = X @ w + b
        return out, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        X = x.reshape(len(x), -1)
        dx = dout @ w.T
        dw = X.T @ dout
        db = dout.sum(axis=0)
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 10: dw uses the unflattened x.'
  code: |
    def affine_forward(x, w, b):
        X = x.reshape(x.shape[0], -1)
        out = X @ w + b
        return out, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        X = x.reshape(len(x), -1)
        dx = (dout @ w.T).reshape(x.shape)
        dw = x.T @ dout
        db = dout.sum(axis=0)
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 11: db sums over outputs instead of samples.'
  code: |
    def affine_forward(x, w, b):
        X = x.reshape(x.shape[0], -1)
        out = X @ w + b
        return out, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        X = x.reshape(len(x), -1)
        dx = (dout @ w.T).reshape(x.shape)
        dw = X.T @ dout
        db = dout.sum(axis=1)
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 4: the flattened X is cached, so dx loses x''s shape.'
  code: |
    def affine_forward(x, w, b):
        X = x.reshape(x.shape[0], -1)
        out = X @ w + b
        return out, (X, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        X = x.reshape(len(x), -1)
        dx = (dout @ w.T).reshape(x.shape)
        dw = X.T @ dout
        db = dout.sum(axis=0)
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 10: dw is divided by N; and line 11: db is a mean.'
  code: |
    def affine_forward(x, w, b):
        X = x.reshape(x.shape[0], -1)
        out = X @ w + b
        return out, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        X = x.reshape(len(x), -1)
        dx = (dout @ w.T).reshape(x.shape)
        dw = X.T @ dout / len(x)
        db = dout.mean(axis=0)
        return dx, dw, db
- problem: affine-layer
  bug: 'Line 13: dw is overwritten by each sample.'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        rows = np.array([sample.flatten() for sample in x])
        cache = {"rows": rows, "w": w, "shape": x.shape}
        return np.dot(rows, w) + b, cache

    def affine_backward(dout, cache):
        rows, w = cache["rows"], cache["w"]
        grad_w = np.zeros(w.shape)
        grad_x = np.zeros(rows.shape)
        for n in range(len(rows)):
            grad_w = np.outer(rows[n], dout[n])
            grad_x[n] = np.dot(w, dout[n])
        grad_b = np.sum(dout, axis=0)
        return grad_x.reshape(cache["shape"]), grad_w, grad_b
- problem: affine-layer
  bug: 'Line 6: the bias is not added.'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        rows = np.array([sample.flatten() for sample in x])
        cache = {"rows": rows, "w": w, "shape": x.shape}
        return np.dot(rows, w), cache

    def affine_backward(dout, cache):
        rows, w = cache["rows"], cache["w"]
        grad_w = np.zeros(w.shape)
        grad_x = np.zeros(rows.shape)
        for n in range(len(rows)):
            grad_w += np.outer(rows[n], dout[n])
            grad_x[n] = np.dot(w, dout[n])
        grad_b = np.sum(dout, axis=0)
        return grad_x.reshape(cache["shape"]), grad_w, grad_b
- problem: affine-layer
  bug: 'Line 15: db has shape (1, M).'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        rows = np.array([sample.flatten() for sample in x])
        cache = {"rows": rows, "w": w, "shape": x.shape}
        return np.dot(rows, w) + b, cache

    def affine_backward(dout, cache):
        rows, w = cache["rows"], cache["w"]
        grad_w = np.zeros(w.shape)
        grad_x = np.zeros(rows.shape)
        for n in range(len(rows)):
            grad_w += np.outer(rows[n], dout[n])
            grad_x[n] = np.dot(w, dout[n])
        grad_b = np.sum(dout, axis=0, keepdims=True)
        return grad_x.reshape(cache["shape"]), grad_w, grad_b
- problem: affine-layer
  bug: 'Line 13: the outer product is transposed.'
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        rows = np.array([sample.flatten() for sample in x])
        cache = {"rows": rows, "w": w, "shape": x.shape}
        return np.dot(rows, w) + b, cache

    def affine_backward(dout, cache):
        rows, w = cache["rows"], cache["w"]
        grad_w = np.zeros(w.shape)
        grad_x = np.zeros(rows.shape)
        for n in range(len(rows)):
            grad_w += np.outer(dout[n], rows[n])
            grad_x[n] = np.dot(w, dout[n])
        grad_b = np.sum(dout, axis=0)
        return grad_x.reshape(cache["shape"]), grad_w, grad_b
- problem: batchnorm
  bug: 'Line 13: eps is outside the root.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        if bn_param["mode"] == "train":
            mu = x.mean(axis=0)
            var = x.var(axis=0)
            bn_param["running_mean"] = mom * bn_param["running_mean"] + (1 - mom) * mu
            bn_param["running_var"] = mom * bn_param["running_var"] + (1 - mom) * var
        else:
            mu = bn_param["running_mean"]
            var = bn_param["running_var"]
        std = np.sqrt(var) + eps
        x_hat = (x - mu) / std
        return gamma * x_hat + beta, (x_hat, gamma, std)

    def batchnorm_backward(dout, cache):
        x_hat, gamma, std = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x_hat).sum(axis=0)
        g = dout * gamma
        dx = (N * g - g.sum(axis=0) - x_hat * (g * x_hat).sum(axis=0)) / (N * std)
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: 'Line 23: dx treats mean and variance as constants.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        if bn_param["mode"] == "train":
            mu = x.mean(axis=0)
            var = x.var(axis=0)
            bn_param["running_mean"] = mom * bn_param["running_mean"] + (1 - mom) * mu
            bn_param["running_var"] = mom * bn_param["running_var"] + (1 - mom) * var
        else:
            mu = bn_param["running_mean"]
            var = bn_param["running_var"]
        std = np.sqrt(var + eps)
        x_hat = (x - mu) / std
        return gamma * x_hat + beta, (x_hat, gamma, std)

    def batchnorm_backward(dout, cache):
        x_hat, gamma, std = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x_hat).sum(axis=0)
        g = dout * gamma
        dx = g / std
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: 'Line 22: dx lacks the factor gamma.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        if bn_param["mode"] == "train":
            mu = x.mean(axis=0)
            var = x.var(axis=0)
            bn_param["running_mean"] = mom * bn_param["running_mean"] + (1 - mom) * mu
            bn_param["running_var"] = mom * bn_param["running_var"] + (1 - mom) * var
        else:
            mu = bn_param["running_mean"]
            var = bn_param["running_var"]
        std = np.sqrt(var + eps)
        x_hat = (x - mu) / std
        return gamma * x_hat + beta, (x_hat, gamma, std)

    def batchnorm_backward(dout, cache):
        x_hat, gamma, std = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x_hat).sum(axis=0)
        g = dout
        dx = (N * g - g.sum(axis=0) - x_hat * (g * x_hat).sum(axis=0)) / (N * std)
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: 'Line 23: dx is multiplied by std instead of divided.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        if bn_param["mode"] == "train":
            mu = x.mean(axis=0)
            var = x.var(axis=0)
            bn_param["running_mean"] = mom * bn_param["running_mean"] + (1 - mom) * mu
            bn_param["running_var"] = mom * bn_param["running_var"] + (1 - mom) * var
        else:
            mu = bn_param["running_mean"]
            var = bn_param["running_var"]
        std = np.sqrt(var + eps)
        x_hat = (x - mu) / std
        return gamma * x_hat + beta, (x_hat, gamma, std)

    def batchnorm_backward(dout, cache):
        x_hat, gamma, std = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x_hat).sum(axis=0)
        g = dout * gamma
        dx = (N * g - g.sum(axis=0) - x_hat * (g * x_hat).sum(axis=0)) / N * std
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: 'Line 7: the variance divides by N-1; and line 21: dgamma is summed to a scalar.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps, mom = bn_param["eps"], bn_param["momentum"]
        if bn_param["mode"] == "train":
            mu = x.mean(axis=0)
            var = x.var(axis=0, ddof=1)
            bn_param["running_mean"] = mom * bn_param["running_mean"] + (1 - mom) * mu
            bn_param["running_var"] = mom * bn_param["running_var"] + (1 - mom) * var
        else:
            mu = bn_param["running_mean"]
            var = bn_param["running_var"]
        std = np.sqrt(var + eps)
        x_hat = (x - mu) / std
        return gamma * x_hat + beta, (x_hat, gamma, std)

    def batchnorm_backward(dout, cache):
        x_hat, gamma, std = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x_hat).sum()
        g = dout * gamma
        dx = (N * g - g.sum(axis=0) - x_hat * (g * x_hat).sum(axis=0)) / (N * std)
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: 'Line 15: the new running statistics are never stored.'
  code: "import numpy as np\n\ndef batchnorm_forward(x, gamma, beta, bn_param):\n    eps = bn_param[\"\
    eps\"]\n    m = bn_param[\"momentum\"]\n    rm, rv = bn_param[\"running_mean\"], bn_param[\"running_var\"\
    ]\n    if bn_param[\"mode\"] == \"test\":\n        return gamma * (x - rm) / np.sqrt(rv + eps) + beta,\
    \ None\n    mean = np.mean(x, axis=0)\n    xc = x - mean\n    v = np.mean(xc ** 2, axis=0)\n    norm\
    \ = xc / np.sqrt(v + eps)\n    rm = m * rm + (1 - m) * mean\n    rv = m * rv + (1 - m) * v\n    \n\
    \    return gamma * norm + beta, (xc, norm, v, gamma, eps)\n\ndef batchnorm_backward(dout, cache):\n\
    \    xc, norm, v, gamma, eps = cache\n    n = len(xc)\n    # walk back through the graph\n    dnorm\
    \ = dout * gamma\n    dv = np.sum(dnorm * xc, axis=0) * -0.5 * (v + eps) ** -1.5\n    dmean = -np.sum(dnorm,\
    \ axis=0) / np.sqrt(v + eps)\n    dx = dnorm / np.sqrt(v + eps) + dv * 2 * xc / n + dmean / n\n  \
    \  return dx, np.sum(dout * norm, axis=0), np.sum(dout, axis=0)\n"
- problem: batchnorm
  bug: 'Line 23: the variance gradient has exponent -0.5 instead of -1.5.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps = bn_param["eps"]
        m = bn_param["momentum"]
        rm, rv = bn_param["running_mean"], bn_param["running_var"]
        if bn_param["mode"] == "test":
            return gamma * (x - rm) / np.sqrt(rv + eps) + beta, None
        mean = np.mean(x, axis=0)
        xc = x - mean
        v = np.mean(xc ** 2, axis=0)
        norm = xc / np.sqrt(v + eps)
        rm = m * rm + (1 - m) * mean
        rv = m * rv + (1 - m) * v
        bn_param.update(running_mean=rm, running_var=rv)
        return gamma * norm + beta, (xc, norm, v, gamma, eps)

    def batchnorm_backward(dout, cache):
        xc, norm, v, gamma, eps = cache
        n = len(xc)
        # walk back through the graph
        dnorm = dout * gamma
        dv = np.sum(dnorm * xc, axis=0) * -0.5 * (v + eps) ** -0.5
        dmean = -np.sum(dnorm, axis=0) / np.sqrt(v + eps)
        dx = dnorm / np.sqrt(v + eps) + dv * 2 * xc / n + dmean / n
        return dx, np.sum(dout * norm, axis=0), np.sum(dout, axis=0)
- problem: batchnorm
  bug: 'Line 25: dmean is not divided by N.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps = bn_param["eps"]
        m = bn_param["momentum"]
        rm, rv = bn_param["running_mean"], bn_param["running_var"]
        if bn_param["mode"] == "test":
            return gamma * (x - rm) / np.sqrt(rv + eps) + beta, None
        mean = np.mean(x, axis=0)
        xc = x - mean
        v = np.mean(xc ** 2, axis=0)
        norm = xc / np.sqrt(v + eps)
        rm = m * rm + (1 - m) * mean
        rv = m * rv + (1 - m) * v
        bn_param.update(running_mean=rm, running_var=rv)
        return gamma * norm + beta, (xc, norm, v, gamma, eps)

    def batchnorm_backward(dout, cache):
        xc, norm, v, gamma, eps = cache
        n = len(xc)
        # walk back through the graph
        dnorm = dout * gamma
        dv = np.sum(dnorm * xc, axis=0) * -0.5 * (v + eps) ** -1.5
        dmean = -np.sum(dnorm, axis=0) / np.sqrt(v + eps)
        dx = dnorm / np.sqrt(v + eps) + dv * 2 * xc / n + dmean
        return dx, np.sum(dout * norm, axis=0), np.sum(dout, axis=0)
- problem: batchnorm
  bug: 'Line 13: momentum weights are swapped for the mean; and line 14: they are swapped for the variance
    too.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps = bn_param["eps"]
        m = bn_param["momentum"]
        rm, rv = bn_param["running_mean"], bn_param["running_var"]
        if bn_param["mode"] == "test":
            return gamma * (x - rm) / np.sqrt(rv + eps) + beta, None
        mean = np.mean(x, axis=0)
        xc = x - mean
        v = np.mean(xc ** 2, axis=0)
        norm = xc / np.sqrt(v + eps)
        rm = (1 - m) * rm + m * mean
        rv = (1 - m) * rv + m * v
        bn_param.update(running_mean=rm, running_var=rv)
        return gamma * norm + beta, (xc, norm, v, gamma, eps)

    def batchnorm_backward(dout, cache):
        xc, norm, v, gamma, eps = cache
        n = len(xc)
        # walk back through the graph
        dnorm = dout * gamma
        dv = np.sum(dnorm * xc, axis=0) * -0.5 * (v + eps) ** -1.5
        dmean = -np.sum(dnorm, axis=0) / np.sqrt(v + eps)
        dx = dnorm / np.sqrt(v + eps) + dv * 2 * xc / n + dmean / n
        return dx, np.sum(dout * norm, axis=0), np.sum(dout, axis=0)
- problem: batchnorm
  bug: 'Line 8: test mode omits gamma and beta.'
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        eps = bn_param["eps"]
        m = bn_param["momentum"]
        rm, rv = bn_param["running_mean"], bn_param["running_var"]
        if bn_param["mode"] == "test":
            return (x - rm) / np.sqrt(rv + eps), None
        mean = np.mean(x, axis=0)
        xc = x - mean
        v = np.mean(xc ** 2, axis=0)
        norm = xc / np.sqrt(v + eps)
        rm = m * rm + (1 - m) * mean
        rv = m * rv + (1 - m) * v
        bn_param.update(running_mean=rm, running_var=rv)
        return gamma * norm + beta, (xc, norm, v, gamma, eps)

    def batchnorm_backward(dout, cache):
        xc, norm, v, gamma, eps = cache
        n = len(xc)
        # walk back through the graph
        dnorm = dout * gamma
        dv = np.sum(dnorm * xc, axis=0) * -0.5 * (v + eps) ** -1.5
        dmean = -np.sum(dnorm, axis=0) / np.sqrt(v + eps)
        dx = dnorm / np.sqrt(v + eps) + dv * 2 * xc / n + dmean / n
        return dx, np.sum(dout * norm, axis=0), np.sum(dout, axis=0)
- problem: convolution
  bug: 'Line 29: the crop is empty when pad is 0.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        OH = (H + 2 * p - HH) // s + 1
        OW = (W + 2 * p - WW) // s + 1
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        win = xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
                        out[n, f, i, j] = np.sum(win * w[f]) + b[f]
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        H, W = x.shape[2:]
        HH, WW = w.shape[2:]
        dxp = np.zeros_like(xp)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            g = dout[n, f, i, j]
            dw[f] += g * xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += g * w[f]
        dx = dxp[:, :, p:-p, p:-p]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 28: dx is overwritten instead of accumulated.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        OH = (H + 2 * p - HH) // s + 1
        OW = (W + 2 * p - WW) // s + 1
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        win = xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
                        out[n, f, i, j] = np.sum(win * w[f]) + b[f]
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        H, W = x.shape[2:]
        HH, WW = w.shape[2:]
        dxp = np.zeros_like(xp)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            g = dout[n, f, i, j]
            dw[f] += g * xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] = g * w[f]
        dx = dxp[:, :, p:p+H, p:p+W]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 16: the bias is added inside the sum.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        OH = (H + 2 * p - HH) // s + 1
        OW = (W + 2 * p - WW) // s + 1
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        win = xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
                        out[n, f, i, j] = np.sum(win * w[f] + b[f])
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        H, W = x.shape[2:]
        HH, WW = w.shape[2:]
        dxp = np.zeros_like(xp)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            g = dout[n, f, i, j]
            dw[f] += g * xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += g * w[f]
        dx = dxp[:, :, p:p+H, p:p+W]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 7: OH is a float, which crashes np.zeros.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        OH = (H + 2 * p - HH) / s + 1
        OW = (W + 2 * p - WW) // s + 1
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        win = xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
                        out[n, f, i, j] = np.sum(win * w[f]) + b[f]
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        H, W = x.shape[2:]
        HH, WW = w.shape[2:]
        dxp = np.zeros_like(xp)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            g = dout[n, f, i, j]
            dw[f] += g * xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += g * w[f]
        dx = dxp[:, :, p:p+H, p:p+W]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 9: batch and channel axes are padded too.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        OH = (H + 2 * p - HH) // s + 1
        OW = (W + 2 * p - WW) // s + 1
        xp = np.pad(x, p)
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        win = xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
                        out[n, f, i, j] = np.sum(win * w[f]) + b[f]
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        H, W = x.shape[2:]
        HH, WW = w.shape[2:]
        dxp = np.zeros_like(xp)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            g = dout[n, f, i, j]
            dw[f] += g * xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += g * w[f]
        dx = dxp[:, :, p:p+H, p:p+W]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 8: OW uses the filter height; and line 29: the crop is empty when pad is 0.'
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        s, p = conv_param["stride"], conv_param["pad"]
        N, C, H, W = x.shape
        F, _, HH, WW = w.shape
        OH = (H + 2 * p - HH) // s + 1
        OW = (W + 2 * p - HH) // s + 1
        xp = np.pad(x, ((0, 0), (0, 0), (p, p), (p, p)))
        out = np.zeros((N, F, OH, OW))
        for n in range(N):
            for f in range(F):
                for i in range(OH):
                    for j in range(OW):
                        win = xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
                        out[n, f, i, j] = np.sum(win * w[f]) + b[f]
        return out, (x, xp, w, s, p)

    def conv_backward_naive(dout, cache):
        x, xp, w, s, p = cache
        H, W = x.shape[2:]
        HH, WW = w.shape[2:]
        dxp = np.zeros_like(xp)
        dw = np.zeros_like(w)
        for n, f, i, j in np.ndindex(dout.shape):
            g = dout[n, f, i, j]
            dw[f] += g * xp[n, :, i*s:i*s+HH, j*s:j*s+WW]
            dxp[n, :, i*s:i*s+HH, j*s:j*s+WW] += g * w[f]
        dx = dxp[:, :, p:-p, p:-p]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: 'Line 17: the bias broadcasts along columns instead of filters.'
  code: |
    import numpy as np

    def windows(padded, w, stride):
        kh, kw = w.shape[2:]
        for i, top in enumerate(range(0, padded.shape[2] - kh + 1, stride)):
            for j, left in enumerate(range(0, padded.shape[3] - kw + 1, stride)):
                yield i, j, np.s_[:, :, top:top + kh, left:left + kw]

    def conv_forward_naive(x, w, b, conv_param):
        stride, pad = conv_param["stride"], conv_param["pad"]
        padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], mode="constant")
        rows = (padded.shape[2] - w.shape[2]) // stride + 1
        cols = (padded.shape[3] - w.shape[3]) // stride + 1
        out = np.zeros((len(x), len(w), rows, cols))
        for i, j, sl in windows(padded, w, stride):
            out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[sl], w)
        out += b
        return out, (padded, w, stride, pad)

    def conv_backward_naive(dout, cache):
        padded, w, stride, pad = cache
        dx, dw = np.zeros(padded.shape), np.zeros(w.shape)
        for i, j, sl in windows(padded, w, stride):
            dx[sl] += np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
            dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], padded[sl])
        db = dout.sum(axis=(0, 2, 3))
        if pad > 0:
            dx = dx[:, :, pad:-pad, pad:-pad]
        return dx, dw, db
- problem: convolution
  bug: 'Line 6: the last column of windows is skipped.'
  code: |
    import numpy as np

    def windows(padded, w, stride):
        kh, kw = w.shape[2:]
        for i, top in enumerate(range(0, padded.shape[2] - kh + 1, stride)):
            for j, left in enumerate(range(0, padded.shape[3] - kw, stride)):
                yield i, j, np.s_[:, :, top:top + kh, left:left + kw]

    def conv_forward_naive(x, w, b, conv_param):
        stride, pad = conv_param["stride"], conv_param["pad"]
        padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], mode="constant")
        rows = (padded.shape[2] - w.shape[2]) // stride + 1
        cols = (padded.shape[3] - w.shape[3]) // stride + 1
        out = np.zeros((len(x), len(w), rows, cols))
        for i, j, sl in windows(padded, w, stride):
            out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[sl], w)
        out += b[:, None, None]
        return out, (padded, w, stride, pad)

    def conv_backward_naive(dout, cache):
        padded, w, stride, pad = cache
        dx, dw = np.zeros(padded.shape), np.zeros(w.shape)
        for i, j, sl in windows(padded, w, stride):
            dx[sl] += np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
            dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], padded[sl])
        db = dout.sum(axis=(0, 2, 3))
        if pad > 0:
            dx = dx[:, :, pad:-pad, pad:-pad]
        return dx, dw, db
- problem: convolution
  bug: 'Line 28: dx is cropped from the corner instead of the centre.'
  code: |
    import numpy as np

    def windows(padded, w, stride):
        kh, kw = w.shape[2:]
        for i, top in enumerate(range(0, padded.shape[2] - kh + 1, stride)):
            for j, left in enumerate(range(0, padded.shape[3] - kw + 1, stride)):
                yield i, j, np.s_[:, :, top:top + kh, left:left + kw]

    def conv_forward_naive(x, w, b, conv_param):
        stride, pad = conv_param["stride"], conv_param["pad"]
        padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], mode="constant")
        rows = (padded.shape[2] - w.shape[2]) // stride + 1
        cols = (padded.shape[3] - w.shape[3]) // stride + 1
        out = np.zeros((len(x), len(w), rows, cols))
        for i, j, sl in windows(padded, w, stride):
            out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[sl], w)
        out += b[:, None, None]
        return out, (padded, w, stride, pad)

    def conv_backward_naive(dout, cache):
        padded, w, stride, pad = cache
        dx, dw = np.zeros(padded.shape), np.zeros(w.shape)
        for i, j, sl in windows(padded, w, stride):
            dx[sl] += np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
            dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], padded[sl])
        db = dout.sum(axis=(0, 2, 3))
        if pad > 0:
            dx = dx[:, :, :-2 * pad, :-2 * pad]
        return dx, dw, db
- problem: convolution
  bug: 'Line 26: db is summed over the batch only.'
  code: |
    import numpy as np

    def windows(padded, w, stride):
        kh, kw = w.shape[2:]
        for i, top in enumerate(range(0, padded.shape[2] - kh + 1, stride)):
            for j, left in enumerate(range(0, padded.shape[3] - kw + 1, stride)):
                yield i, j, np.s_[:, :, top:top + kh, left:left + kw]

    def conv_forward_naive(x, w, b, conv_param):
        stride, pad = conv_param["stride"], conv_param["pad"]
        padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)], mode="constant")
        rows = (padded.shape[2] - w.shape[2]) // stride + 1
        cols = (padded.shape[3] - w.shape[3]) // stride + 1
        out = np.zeros((len(x), len(w), rows, cols))
        for i, j, sl in windows(padded, w, stride):
            out[:, :, i, j] = np.einsum("nchw,fchw->nf", padded[sl], w)
        out += b[:, None, None]
        return out, (padded, w, stride, pad)

    def conv_backward_naive(dout, cache):
        padded, w, stride, pad = cache
        dx, dw = np.zeros(padded.shape), np.zeros(w.shape)
        for i, j, sl in windows(padded, w, stride):
            dx[sl] += np.einsum("nf,fchw->nchw", dout[:, :, i, j], w)
            dw += np.einsum("nf,nchw->fchw", dout[:, :, i, j], padded[sl])
        db = dout.sum(axis=0)
        if pad > 0:
            dx = dx[:, :, pad:-pad, pad:-pad]
        return dx, dw, db
- problem: max-pool
  bug: 'Line 17: gradients of overlapping windows overwrite each other.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        for n, c, i, j in np.ndindex(out.shape):
            out[n, c, i, j] = np.max(x[n, c, i*s:i*s+ph, j*s:j*s+pw])
        return out, (x, ph, pw, s)

    def max_pool_backward_naive(dout, cache):
        x, ph, pw, s = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(dout.shape):
            window = x[n, c, i*s:i*s+ph, j*s:j*s+pw]
            r, q = divmod(np.argmax(window), pw)
            dx[n, c, i*s + r, j*s + q] = dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: 'Line 16: the flat index is split by height instead of width.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        for n, c, i, j in np.ndindex(out.shape):
            out[n, c, i, j] = np.max(x[n, c, i*s:i*s+ph, j*s:j*s+pw])
        return out, (x, ph, pw, s)

    def max_pool_backward_naive(dout, cache):
        x, ph, pw, s = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(dout.shape):
            window = x[n, c, i*s:i*s+ph, j*s:j*s+pw]
            r, q = divmod(np.argmax(window), ph)
            dx[n, c, i*s + r, j*s + q] += dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: 'Line 17: the window''s offset is not added.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        for n, c, i, j in np.ndindex(out.shape):
            out[n, c, i, j] = np.max(x[n, c, i*s:i*s+ph, j*s:j*s+pw])
        return out, (x, ph, pw, s)

    def max_pool_backward_naive(dout, cache):
        x, ph, pw, s = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(dout.shape):
            window = x[n, c, i*s:i*s+ph, j*s:j*s+pw]
            r, q = divmod(np.argmax(window), pw)
            dx[n, c, r, q] += dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: 'Line 6: the output size assumes stride equals window size.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, H // ph, W // pw))
        for n, c, i, j in np.ndindex(out.shape):
            out[n, c, i, j] = np.max(x[n, c, i*s:i*s+ph, j*s:j*s+pw])
        return out, (x, ph, pw, s)

    def max_pool_backward_naive(dout, cache):
        x, ph, pw, s = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(dout.shape):
            window = x[n, c, i*s:i*s+ph, j*s:j*s+pw]
            r, q = divmod(np.argmax(window), pw)
            dx[n, c, i*s + r, j*s + q] += dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: 'Line 8: the maximum is over all channels.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.zeros((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        for n, c, i, j in np.ndindex(out.shape):
            out[n, c, i, j] = np.max(x[n, :, i*s:i*s+ph, j*s:j*s+pw])
        return out, (x, ph, pw, s)

    def max_pool_backward_naive(dout, cache):
        x, ph, pw, s = cache
        dx = np.zeros_like(x)
        for n, c, i, j in np.ndindex(dout.shape):
            window = x[n, c, i*s:i*s+ph, j*s:j*s+pw]
            r, q = divmod(np.argmax(window), pw)
            dx[n, c, i*s + r, j*s + q] += dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: 'Line 22: the mask uses one maximum for all images and channels.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h = pool_param["pool_height"]
        w = pool_param["pool_width"]
        step = pool_param["stride"]
        oh = 1 + (x.shape[2] - h) // step
        ow = 1 + (x.shape[3] - w) // step
        out = np.empty(x.shape[:2] + (oh, ow))
        for a in range(oh):
            for b in range(ow):
                out[:, :, a, b] = x[:, :, a*step:a*step+h, b*step:b*step+w].max(axis=(2, 3))
        return out, (x, h, w, step)

    def max_pool_backward_naive(dout, cache):
        x, h, w, step = cache
        grad = np.zeros(x.shape)
        for a in range(dout.shape[2]):
            for b in range(dout.shape[3]):
                patch = x[:, :, a*step:a*step+h, b*step:b*step+w]
                # only the winner gets the gradient
                mask = patch == patch.max()
                grad[:, :, a*step:a*step+h, b*step:b*step+w] += mask * dout[:, :, a, b][:, :, None, None]
        return grad
- problem: max-pool
  bug: 'Line 23: dout''s (N, C) slice broadcasts against the window axes.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h = pool_param["pool_height"]
        w = pool_param["pool_width"]
        step = pool_param["stride"]
        oh = 1 + (x.shape[2] - h) // step
        ow = 1 + (x.shape[3] - w) // step
        out = np.empty(x.shape[:2] + (oh, ow))
        for a in range(oh):
            for b in range(ow):
                out[:, :, a, b] = x[:, :, a*step:a*step+h, b*step:b*step+w].max(axis=(2, 3))
        return out, (x, h, w, step)

    def max_pool_backward_naive(dout, cache):
        x, h, w, step = cache
        grad = np.zeros(x.shape)
        for a in range(dout.shape[2]):
            for b in range(dout.shape[3]):
                patch = x[:, :, a*step:a*step+h, b*step:b*step+w]
                # only the winner gets the gradient
                mask = patch == patch.max(axis=(2, 3), keepdims=True)
                grad[:, :, a*step:a*step+h, b*step:b*step+w] += mask * dout[:, :, a, b]
        return grad
- problem: max-pool
  bug: 'Line 23: overlapping windows overwrite; and line 23: the gradient is also multiplied by the pixel
    value.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h = pool_param["pool_height"]
        w = pool_param["pool_width"]
        step = pool_param["stride"]
        oh = 1 + (x.shape[2] - h) // step
        ow = 1 + (x.shape[3] - w) // step
        out = np.empty(x.shape[:2] + (oh, ow))
        for a in range(oh):
            for b in range(ow):
                out[:, :, a, b] = x[:, :, a*step:a*step+h, b*step:b*step+w].max(axis=(2, 3))
        return out, (x, h, w, step)

    def max_pool_backward_naive(dout, cache):
        x, h, w, step = cache
        grad = np.zeros(x.shape)
        for a in range(dout.shape[2]):
            for b in range(dout.shape[3]):
                patch = x[:, :, a*step:a*step+h, b*step:b*step+w]
                # only the winner gets the gradient
                mask = patch == patch.max(axis=(2, 3), keepdims=True)
                grad[:, :, a*step:a*step+h, b*step:b*step+w] = patch * mask * dout[:, :, a, b][:, :, None, None]
        return grad
- problem: max-pool
  bug: 'Line 11: the column loop runs over the number of rows.'
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h = pool_param["pool_height"]
        w = pool_param["pool_width"]
        step = pool_param["stride"]
        oh = 1 + (x.shape[2] - h) // step
        ow = 1 + (x.shape[3] - w) // step
        out = np.empty(x.shape[:2] + (oh, ow))
        for a in range(oh):
            for b in range(oh):
                out[:, :, a, b] = x[:, :, a*step:a*step+h, b*step:b*step+w].max(axis=(2, 3))
        return out, (x, h, w, step)

    def max_pool_backward_naive(dout, cache):
        x, h, w, step = cache
        grad = np.zeros(x.shape)
        for a in range(dout.shape[2]):
            for b in range(dout.shape[3]):
                patch = x[:, :, a*step:a*step+h, b*step:b*step+w]
                # only the winner gets the gradient
                mask = patch == patch.max(axis=(2, 3), keepdims=True)
                grad[:, :, a*step:a*step+h, b*step:b*step+w] += mask * dout[:, :, a, b][:, :, None, None]
        return grad
- problem: nearest-neighbours
  bug: 'Line 12: squared distances are returned.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            a2 = np.sum(X ** 2, axis=1, keepdims=True)
            b2 = np.sum(self.X_train ** 2, axis=1)
            sq = a2 + b2 - 2 * X @ self.X_train.T
            return sq

        def predict_labels(self, dists, k=1):
            pred = np.zeros(len(dists))
            for i in range(len(dists)):
                idx = np.argsort(dists[i])[:k]
                pred[i] = np.bincount(self.y_train[idx]).argmax()
            return pred
- problem: nearest-neighbours
  bug: 'Line 9: the test norms broadcast along the wrong axis.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            a2 = np.sum(X ** 2, axis=1)
            b2 = np.sum(self.X_train ** 2, axis=1)
            sq = a2 + b2 - 2 * X @ self.X_train.T
            return np.sqrt(np.maximum(sq, 0))

        def predict_labels(self, dists, k=1):
            pred = np.zeros(len(dists))
            for i in range(len(dists)):
                idx = np.argsort(dists[i])[:k]
                pred[i] = np.bincount(self.y_train[idx]).argmax()
            return pred
- problem: nearest-neighbours
  bug: 'Line 11: the cross term lacks its factor 2; and line 17: the farthest k vote.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            a2 = np.sum(X ** 2, axis=1, keepdims=True)
            b2 = np.sum(self.X_train ** 2, axis=1)
            sq = a2 + b2 - X @ self.X_train.T
            return np.sqrt(np.maximum(sq, 0))

        def predict_labels(self, dists, k=1):
            pred = np.zeros(len(dists))
            for i in range(len(dists)):
                idx = np.argsort(dists[i])[-k:]
                pred[i] = np.bincount(self.y_train[idx]).argmax()
            return pred
- problem: nearest-neighbours
  bug: 'Line 18: indices vote instead of labels.'
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            a2 = np.sum(X ** 2, axis=1, keepdims=True)
            b2 = np.sum(self.X_train ** 2, axis=1)
            sq = a2 + b2 - 2 * X @ self.X_train.T
            return np.sqrt(np.maximum(sq, 0))

        def predict_labels(self, dists, k=1):
            pred = np.zeros(len(dists))
            for i in range(len(dists)):
                idx = np.argsort(dists[i])[:k]
                pred[i] = np.bincount(idx).argmax()
            return pred
- problem: nearest-neighbours
  bug: 'Line 17: ties go to the nearest label instead of the smallest.'
  code: |
    import numpy as np

    from collections import Counter

    class KNearestNeighbor:
        def train(self, X, y):
            self.points, self.labels = X, y

        def compute_distances_no_loops(self, X):
            diff = X[:, None, :] - self.points[None, :, :]
            return np.sqrt((diff ** 2).sum(axis=2))

        def predict_labels(self, dists, k=1):
            answers = []
            for row in dists:
                votes = Counter(self.labels[row.argsort()[:k]])
                answers.append(votes.most_common(1)[0][0])
            return np.array(answers)
- problem: nearest-neighbours
  bug: 'Line 11: differences are summed before squaring.'
  code: |
    import numpy as np

    from collections import Counter

    class KNearestNeighbor:
        def train(self, X, y):
            self.points, self.labels = X, y

        def compute_distances_no_loops(self, X):
            diff = X[:, None, :] - self.points[None, :, :]
            return np.sqrt(diff.sum(axis=2) ** 2)

        def predict_labels(self, dists, k=1):
            answers = []
            for row in dists:
                votes = Counter(self.labels[row.argsort()[:k]])
                answers.append(max(sorted(votes), key=votes.get))
            return np.array(answers)
- problem: nearest-neighbours
  bug: 'Line 16: the nearest point is skipped.'
  code: |
    import numpy as np

    from collections import Counter

    class KNearestNeighbor:
        def train(self, X, y):
            self.points, self.labels = X, y

        def compute_distances_no_loops(self, X):
            diff = X[:, None, :] - self.points[None, :, :]
            return np.sqrt((diff ** 2).sum(axis=2))

        def predict_labels(self, dists, k=1):
            answers = []
            for row in dists:
                votes = Counter(self.labels[row.argsort()[1:k + 1]])
                answers.append(max(sorted(votes), key=votes.get))
            return np.array(answers)
- problem: nearest-neighbours
  bug: 'Line 10: the distance matrix is transposed.'
  code: |
    import numpy as np

    from collections import Counter

    class KNearestNeighbor:
        def train(self, X, y):
            self.points, self.labels = X, y

        def compute_distances_no_loops(self, X):
            diff = X[None, :, :] - self.points[:, None, :]
            return np.sqrt((diff ** 2).sum(axis=2))

        def predict_labels(self, dists, k=1):
            answers = []
            for row in dists:
                votes = Counter(self.labels[row.argsort()[:k]])
                answers.append(max(sorted(votes), key=votes.get))
            return np.array(answers)
- problem: two-layer-net
  bug: 'Line 28: the ReLU mask tests h < 0, which is never true.'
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
            W1, b1, W2, b2 = (self.params[k] for k in ("W1", "b1", "W2", "b2"))
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(X)
            P = np.exp(scores - scores.max(axis=1, keepdims=True))
            P /= P.sum(axis=1, keepdims=True)
            loss = -np.log(P[np.arange(N), y]).mean()
            loss += 0.5 * self.reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
            ds = P.copy()
            ds[np.arange(N), y] -= 1
            ds /= N
            dh = ds @ W2.T
            dh[h < 0] = 0
            grads = {"W2": h.T @ ds + self.reg * W2, "b2": ds.sum(axis=0)}
            grads["W1"] = X.T @ dh + self.reg * W1
            grads["b1"] = dh.sum(axis=0)
            return loss, grads
- problem: two-layer-net
  bug: 'Line 26: the score gradient is not divided by N.'
  code: "import numpy as np\n\nclass TwoLayerNet:\n    def __init__(self, input_dim, hidden_dim, num_classes,\
    \ weight_scale, reg):\n        self.reg = reg\n        self.params = {\n            \"W1\": weight_scale\
    \ * np.random.randn(input_dim, hidden_dim),\n            \"b1\": np.zeros(hidden_dim),\n         \
    \   \"W2\": weight_scale * np.random.randn(hidden_dim, num_classes),\n            \"b2\": np.zeros(num_classes),\n\
    \        }\n\n    def loss(self, X, y=None):\n        W1, b1, W2, b2 = (self.params[k] for k in (\"\
    W1\", \"b1\", \"W2\", \"b2\"))\n        h = np.maximum(0, X @ W1 + b1)\n        scores = h @ W2 +\
    \ b2\n        if y is None:\n            return scores\n        N = len(X)\n        P = np.exp(scores\
    \ - scores.max(axis=1, keepdims=True))\n        P /= P.sum(axis=1, keepdims=True)\n        loss =\
    \ -np.log(P[np.arange(N), y]).mean()\n        loss += 0.5 * self.reg * (np.sum(W1 ** 2) + np.sum(W2\
    \ ** 2))\n        ds = P.copy()\n        ds[np.arange(N), y] -= 1\n        \n        dh = ds @ W2.T\n\
    \        dh[h <= 0] = 0\n        grads = {\"W2\": h.T @ ds + self.reg * W2, \"b2\": ds.sum(axis=0)}\n\
    \        grads[\"W1\"] = X.T @ dh + self.reg * W1\n        grads[\"b1\"] = dh.sum(axis=0)\n      \
    \  return loss, grads\n"
- problem: two-layer-net
  bug: 'Line 23: the penalty lacks its half.'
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
            W1, b1, W2, b2 = (self.params[k] for k in ("W1", "b1", "W2", "b2"))
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(X)
            P = np.exp(scores - scores.max(axis=1, keepdims=True))
            P /= P.sum(axis=1, keepdims=True)
            loss = -np.log(P[np.arange(N), y]).mean()
            loss += self.reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
            ds = P.copy()
            ds[np.arange(N), y] -= 1
            ds /= N
            dh = ds @ W2.T
            dh[h <= 0] = 0
            grads = {"W2": h.T @ ds + self.reg * W2, "b2": ds.sum(axis=0)}
            grads["W1"] = X.T @ dh + self.reg * W1
            grads["b1"] = dh.sum(axis=0)
            return loss, grads
- problem: two-layer-net
  bug: 'Line 22: the loss picks an N by N block.'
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
            W1, b1, W2, b2 = (self.params[k] for k in ("W1", "b1", "W2", "b2"))
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(X)
            P = np.exp(scores - scores.max(axis=1, keepdims=True))
            P /= P.sum(axis=1, keepdims=True)
            loss = -np.log(P[:, y]).mean()
            loss += 0.5 * self.reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
            ds = P.copy()
            ds[np.arange(N), y] -= 1
            ds /= N
            dh = ds @ W2.T
            dh[h <= 0] = 0
            grads = {"W2": h.T @ ds + self.reg * W2, "b2": ds.sum(axis=0)}
            grads["W1"] = X.T @ dh + self.reg * W1
            grads["b1"] = dh.sum(axis=0)
            return loss, grads
- problem: two-layer-net
  bug: 'Line 29: dW2 lacks the penalty gradient; and line 30: so does dW1.'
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
            W1, b1, W2, b2 = (self.params[k] for k in ("W1", "b1", "W2", "b2"))
            h = np.maximum(0, X @ W1 + b1)
            scores = h @ W2 + b2
            if y is None:
                return scores
            N = len(X)
            P = np.exp(scores - scores.max(axis=1, keepdims=True))
            P /= P.sum(axis=1, keepdims=True)
            loss = -np.log(P[np.arange(N), y]).mean()
            loss += 0.5 * self.reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))
            ds = P.copy()
            ds[np.arange(N), y] -= 1
            ds /= N
            dh = ds @ W2.T
            dh[h <= 0] = 0
            grads = {"W2": h.T @ ds, "b2": ds.sum(axis=0)}
            grads["W1"] = X.T @ dh
            grads["b1"] = dh.sum(axis=0)
            return loss, grads
- problem: two-layer-net
  bug: 'Line 29: dW2 uses the pre-activation.'
  code: |
    import numpy as np

    def softmax(z):
        e = np.exp(z)
        return e / e.sum(axis=1, keepdims=True)

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = dict(b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))
            self.params["W1"] = np.random.normal(0, weight_scale, (input_dim, hidden_dim))
            self.params["W2"] = np.random.normal(0, weight_scale, (hidden_dim, num_classes))
            self.lam = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p["W1"]) + p["b1"]
            a1 = z1 * (z1 > 0)
            z2 = a1.dot(p["W2"]) + p["b2"]
            if y is None:
                return z2
            probs = softmax(z2)
            target = np.eye(z2.shape[1])[y]
            data_loss = -np.sum(target * np.log(probs)) / len(y)
            penalty = self.lam / 2 * ((p["W1"] ** 2).sum() + (p["W2"] ** 2).sum())
            # backward pass
            d2 = (probs - target) / len(y)
            d1 = d2.dot(p["W2"].T) * (z1 > 0)
            g = {"b1": d1.sum(0), "b2": d2.sum(0)}
            g["W2"] = z1.T.dot(d2) + self.lam * p["W2"]
            g["W1"] = X.T.dot(d1) + self.lam * p["W1"]
            return data_loss + penalty, g
- problem: two-layer-net
  bug: 'Line 19: comparing an array with None makes the if ambiguous.'
  code: |
    import numpy as np

    def softmax(z):
        e = np.exp(z)
        return e / e.sum(axis=1, keepdims=True)

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = dict(b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))
            self.params["W1"] = np.random.normal(0, weight_scale, (input_dim, hidden_dim))
            self.params["W2"] = np.random.normal(0, weight_scale, (hidden_dim, num_classes))
            self.lam = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p["W1"]) + p["b1"]
            a1 = z1 * (z1 > 0)
            z2 = a1.dot(p["W2"]) + p["b2"]
            if y == None:
                return z2
            probs = softmax(z2)
            target = np.eye(z2.shape[1])[y]
            data_loss = -np.sum(target * np.log(probs)) / len(y)
            penalty = self.lam / 2 * ((p["W1"] ** 2).sum() + (p["W2"] ** 2).sum())
            # backward pass
            d2 = (probs - target) / len(y)
            d1 = d2.dot(p["W2"].T) * (z1 > 0)
            g = {"b1": d1.sum(0), "b2": d2.sum(0)}
            g["W2"] = a1.T.dot(d2) + self.lam * p["W2"]
            g["W1"] = X.T.dot(d1) + self.lam * p["W1"]
            return data_loss + penalty, g
- problem: two-layer-net
  bug: 'Line 22: the class count comes from the labels present.'
  code: |
    import numpy as np

    def softmax(z):
        e = np.exp(z)
        return e / e.sum(axis=1, keepdims=True)

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = dict(b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))
            self.params["W1"] = np.random.normal(0, weight_scale, (input_dim, hidden_dim))
            self.params["W2"] = np.random.normal(0, weight_scale, (hidden_dim, num_classes))
            self.lam = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p["W1"]) + p["b1"]
            a1 = z1 * (z1 > 0)
            z2 = a1.dot(p["W2"]) + p["b2"]
            if y is None:
                return z2
            probs = softmax(z2)
            target = np.eye(y.max() + 1)[y]
            data_loss = -np.sum(target * np.log(probs)) / len(y)
            penalty = self.lam / 2 * ((p["W1"] ** 2).sum() + (p["W2"] ** 2).sum())
            # backward pass
            d2 = (probs - target) / len(y)
            d1 = d2.dot(p["W2"].T) * (z1 > 0)
            g = {"b1": d1.sum(0), "b2": d2.sum(0)}
            g["W2"] = a1.T.dot(d2) + self.lam * p["W2"]
            g["W1"] = X.T.dot(d1) + self.lam * p["W1"]
            return data_loss + penalty, g
- problem: two-layer-net
  bug: 'Line 27: the gradient is multiplied by the activation instead of its mask.'
  code: |
    import numpy as np

    def softmax(z):
        e = np.exp(z)
        return e / e.sum(axis=1, keepdims=True)

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = dict(b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))
            self.params["W1"] = np.random.normal(0, weight_scale, (input_dim, hidden_dim))
            self.params["W2"] = np.random.normal(0, weight_scale, (hidden_dim, num_classes))
            self.lam = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p["W1"]) + p["b1"]
            a1 = z1 * (z1 > 0)
            z2 = a1.dot(p["W2"]) + p["b2"]
            if y is None:
                return z2
            probs = softmax(z2)
            target = np.eye(z2.shape[1])[y]
            data_loss = -np.sum(target * np.log(probs)) / len(y)
            penalty = self.lam / 2 * ((p["W1"] ** 2).sum() + (p["W2"] ** 2).sum())
            # backward pass
            d2 = (probs - target) / len(y)
            d1 = d2.dot(p["W2"].T) * a1
            g = {"b1": d1.sum(0), "b2": d2.sum(0)}
            g["W2"] = a1.T.dot(d2) + self.lam * p["W2"]
            g["W1"] = X.T.dot(d1) + self.lam * p["W1"]
            return data_loss + penalty, g
- problem: two-layer-net
  bug: 'Line 20: probabilities are returned as scores; and line 23: the loss is averaged over N*C.'
  code: |
    import numpy as np

    def softmax(z):
        e = np.exp(z)
        return e / e.sum(axis=1, keepdims=True)

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = dict(b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))
            self.params["W1"] = np.random.normal(0, weight_scale, (input_dim, hidden_dim))
            self.params["W2"] = np.random.normal(0, weight_scale, (hidden_dim, num_classes))
            self.lam = reg

        def loss(self, X, y=None):
            p = self.params
            z1 = X.dot(p["W1"]) + p["b1"]
            a1 = z1 * (z1 > 0)
            z2 = a1.dot(p["W2"]) + p["b2"]
            if y is None:
                return softmax(z2)
            probs = softmax(z2)
            target = np.eye(z2.shape[1])[y]
            data_loss = -np.mean(target * np.log(probs))
            penalty = self.lam / 2 * ((p["W1"] ** 2).sum() + (p["W2"] ** 2).sum())
            # backward pass
            d2 = (probs - target) / len(y)
            d1 = d2.dot(p["W2"].T) * (z1 > 0)
            g = {"b1": d1.sum(0), "b2": d2.sum(0)}
            g["W2"] = a1.T.dot(d2) + self.lam * p["W2"]
            g["W1"] = X.T.dot(d1) + self.lam * p["W1"]
            return data_loss + penalty, g
- problem: matrix-transpose
  bug: 'Line 5: the output has the input''s shape.'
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
  bug: 'Line 5: an integer buffer truncates values.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        out = np.zeros((m, n), dtype=int)
        for i in range(n):
            for j in range(m):
                out[j, i] = A[i][j]
        return out
- problem: matrix-transpose
  bug: 'Line 8: a list is indexed with a tuple.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        out = np.zeros((m, n))
        for i in range(n):
            for j in range(m):
                out[j, i] = A[i, j]
        return out
- problem: matrix-transpose
  bug: 'Line 7: the column loop uses the row count.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        out = np.zeros((m, n))
        for i in range(n):
            for j in range(n):
                out[j, i] = A[i][j]
        return out
- problem: matrix-transpose
  bug: 'Line 9: the return is inside the outer loop.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        n, m = len(A), len(A[0])
        out = np.zeros((m, n))
        for i in range(n):
            for j in range(m):
                out[j, i] = A[i][j]
            return out
- problem: matrix-transpose
  bug: 'Line 4: all result rows are the same list.'
  code: |
    def matrix_transpose(A):
        rows = len(A)
        cols = len(A[0])
        result = [[0.0] * rows] * cols
        for r, line in enumerate(A):
            for c, value in enumerate(line):
                result[c][r] = value
        return result

    # print(matrix_transpose([[1, 2], [3, 4]]))
- problem: matrix-transpose
  bug: 'Line 8: the result is printed, not returned.'
  code: |
    def matrix_transpose(A):
        rows = len(A)
        cols = len(A[0])
        result = [[0.0] * rows for _ in range(cols)]
        for r, line in enumerate(A):
            for c, value in enumerate(line):
                result[c][r] = value
        print(result)

    # print(matrix_transpose([[1, 2], [3, 4]]))
- problem: matrix-transpose
  bug: 'Line 5: reshape does not transpose.'
  code: |
    import numpy as np

    def matrix_transpose(A):
        M = np.array(A)
        return M.reshape(M.shape[1], M.shape[0])
- problem: cosine-similarity
  bug: 'Line 6: the guard needs both vectors to be zero.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        a, b = np.array(a, dtype=float), np.array(b, dtype=float)
        na, nb = np.linalg.norm(a), np.linalg.norm(b)
        if na == 0 and nb == 0:
            return 0.0
        return float(np.dot(a, b) / (na * nb))
- problem: cosine-similarity
  bug: 'Line 8: the denominator has no parentheses.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        a, b = np.array(a, dtype=float), np.array(b, dtype=float)
        na, nb = np.linalg.norm(a), np.linalg.norm(b)
        if na == 0 or nb == 0:
            return 0.0
        return float(np.dot(a, b) / na * nb)
- problem: cosine-similarity
  bug: 'Line 8: an epsilon distorts tiny vectors.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        a, b = np.array(a, dtype=float), np.array(b, dtype=float)
        na, nb = np.linalg.norm(a), np.linalg.norm(b)
        if na == 0 or nb == 0:
            return 0.0
        return float(np.dot(a, b) / (na * nb + 1e-8))
- problem: cosine-similarity
  bug: 'Line 6: tiny vectors are treated as zero.'
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        a, b = np.array(a, dtype=float), np.array(b, dtype=float)
        na, nb = np.linalg.norm(a), np.linalg.norm(b)
        if np.isclose(na * nb, 0):
            return 0.0
        return float(np.dot(a, b) / (na * nb))
- problem: cosine-similarity
  bug: 'Line 4: the length lacks its root.'
  code: |
    import math

    def length(v):
        return sum(t * t for t in v)

    def cosine_similarity(a, b):
        if not any(a) or not any(b):
            return 0.0
        dot = 0
        for u, v in zip(a, b):
            dot += u * v
        return dot / (length(a) * length(b))
- problem: cosine-similarity
  bug: 'Line 7: vectors that sum to zero are treated as zero.'
  code: |
    import math

    def length(v):
        return math.sqrt(sum(t * t for t in v))

    def cosine_similarity(a, b):
        if sum(a) == 0 or sum(b) == 0:
            return 0.0
        dot = 0
        for u, v in zip(a, b):
            dot += u * v
        return dot / (length(a) * length(b))
- problem: cosine-similarity
  bug: 'Line 4: XOR is used for squaring.'
  code: |
    import math

    def length(v):
        return math.sqrt(sum(t ^ 2 for t in v))

    def cosine_similarity(a, b):
        if not any(a) or not any(b):
            return 0.0
        dot = 0
        for u, v in zip(a, b):
            dot += u * v
        return dot / (length(a) * length(b))
- problem: cosine-similarity
  bug: 'Line 7: only a is checked for zero; and line 12: the lengths are added.'
  code: |
    import math

    def length(v):
        return math.sqrt(sum(t * t for t in v))

    def cosine_similarity(a, b):
        if not any(a):
            return 0.0
        dot = 0
        for u, v in zip(a, b):
            dot += u * v
        return dot / (length(a) + length(b))
- problem: pca-projection
  bug: 'Line 8: the smallest eigenvalues are chosen.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        cov = Z.T @ Z / (len(X) - 1)
        vals, vecs = np.linalg.eigh(cov)
        order = np.argsort(vals)
        W = vecs[:, order[:k]]
        return Z @ W
- problem: pca-projection
  bug: 'Line 9: rows are taken as eigenvectors.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        cov = Z.T @ Z / (len(X) - 1)
        vals, vecs = np.linalg.eigh(cov)
        order = np.argsort(vals)[::-1]
        W = vecs[order[:k]].T
        return Z @ W
- problem: pca-projection
  bug: 'Line 10: uncentred data is projected.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        cov = Z.T @ Z / (len(X) - 1)
        vals, vecs = np.linalg.eigh(cov)
        order = np.argsort(vals)[::-1]
        W = vecs[:, order[:k]]
        return X @ W
- problem: pca-projection
  bug: 'Line 7: eig may return complex values for a rank-deficient covariance.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        cov = Z.T @ Z / (len(X) - 1)
        vals, vecs = np.linalg.eig(cov)
        order = np.argsort(vals)[::-1]
        W = vecs[:, order[:k]]
        return Z @ W
- problem: pca-projection
  bug: 'Line 6: np.cov is 0-d for one feature, crashing eigh.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean(axis=0)
        cov = np.cov(Z, rowvar=False)
        vals, vecs = np.linalg.eigh(cov)
        order = np.argsort(vals)[::-1]
        W = vecs[:, order[:k]]
        return Z @ W
- problem: pca-projection
  bug: 'Line 5: the overall mean is subtracted; and line 9: components are in ascending order.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.array(X, dtype=float)
        Z = X - X.mean()
        cov = Z.T @ Z / (len(X) - 1)
        vals, vecs = np.linalg.eigh(cov)
        order = np.argsort(vals)[::-1]
        W = vecs[:, -k:]
        return Z @ W
- problem: pca-projection
  bug: 'Line 8: columns of Vt are used instead of rows.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        data = np.asarray(X, dtype=float)
        centred = data - np.mean(data, axis=0)
        # the right singular vectors are the principal directions
        U, S, Vt = np.linalg.svd(centred, full_matrices=False)
        comps = Vt[:, :k]
        return centred.dot(comps).tolist()
- problem: pca-projection
  bug: 'Line 5: columns are standardised.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        data = np.asarray(X, dtype=float)
        centred = (data - np.mean(data, axis=0)) / np.std(data, axis=0)
        # the right singular vectors are the principal directions
        U, S, Vt = np.linalg.svd(centred, full_matrices=False)
        comps = Vt[:k].T
        return centred.dot(comps).tolist()
- problem: pca-projection
  bug: 'Line 9: the components are returned instead of the projection.'
  code: |
    import numpy as np

    def pca_projection(X, k):
        data = np.asarray(X, dtype=float)
        centred = data - np.mean(data, axis=0)
        # the right singular vectors are the principal directions
        U, S, Vt = np.linalg.svd(centred, full_matrices=False)
        comps = Vt[:k].T
        return comps.tolist()
- problem: expected-value
  bug: 'Line 6: the sum is compared exactly.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if sum(p) != 1:
            raise ValueError("p must sum to 1")
        return float(np.dot(x, p))
- problem: expected-value
  bug: 'Line 6: sums below 1 pass.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if np.sum(p) - 1 > 1e-6:
            raise ValueError("p must sum to 1")
        return float(np.dot(x, p))
- problem: expected-value
  bug: 'Line 8: products are averaged instead of summed.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if abs(np.sum(p) - 1) > 1e-6:
            raise ValueError("p must sum to 1")
        return float(np.mean(np.array(x) * p))
- problem: expected-value
  bug: 'Line 8: two lists are multiplied.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if abs(np.sum(p) - 1) > 1e-6:
            raise ValueError("p must sum to 1")
        return float(np.sum(x * p))
- problem: expected-value
  bug: 'Line 7: the error is returned, not raised.'
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("lengths differ")
        if abs(np.sum(p) - 1) > 1e-6:
            return ValueError("p must sum to 1")
        return float(np.dot(x, p))
- problem: expected-value
  bug: 'Line 2: lengths are never checked.'
  code: |
    def expected_value_discrete(x, p):
        ok = abs(sum(p) - 1.0) <= 1e-6
        if not ok:
            raise ValueError("invalid distribution")
        total = 0.0
        for value, prob in zip(x, p):
            total += value * prob
        return total
- problem: expected-value
  bug: 'Line 2: rounding to two places is too loose a check.'
  code: |
    def expected_value_discrete(x, p):
        ok = len(x) == len(p) and round(sum(p), 2) == 1
        if not ok:
            raise ValueError("invalid distribution")
        total = 0.0
        for value, prob in zip(x, p):
            total += value * prob
        return total
- problem: expected-value
  bug: 'Line 2: either condition alone passes; and line 8: the result is rounded.'
  code: |
    def expected_value_discrete(x, p):
        ok = len(x) == len(p) or abs(sum(p) - 1.0) <= 1e-6
        if not ok:
            raise ValueError("invalid distribution")
        total = 0.0
        for value, prob in zip(x, p):
            total += value * prob
        return round(total, 2)
- problem: bert-wordpiece
  bug: 'Line 18: earlier pieces of a failed word are kept.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) > max_word_length:
                tokens.append(unk_token)
                continue
            pieces, start = [], 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    sub = word[start:end]
                    if start > 0:
                        sub = "##" + sub
                    if sub in vocab:
                        pieces.append(sub)
                        start = end
                        break
                else:
                    pieces.append(unk_token)
                    break
            tokens.extend(pieces)
        return tokens
- problem: bert-wordpiece
  bug: 'Line 3: only spaces separate words.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split(" "):
            if len(word) > max_word_length:
                tokens.append(unk_token)
                continue
            pieces, start = [], 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    sub = word[start:end]
                    if start > 0:
                        sub = "##" + sub
                    if sub in vocab:
                        pieces.append(sub)
                        start = end
                        break
                else:
                    pieces = [unk_token]
                    break
            tokens.extend(pieces)
        return tokens
- problem: bert-wordpiece
  bug: 'Line 4: a word exactly at the limit becomes unknown.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) >= max_word_length:
                tokens.append(unk_token)
                continue
            pieces, start = [], 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    sub = word[start:end]
                    if start > 0:
                        sub = "##" + sub
                    if sub in vocab:
                        pieces.append(sub)
                        start = end
                        break
                else:
                    pieces = [unk_token]
                    break
            tokens.extend(pieces)
        return tokens
- problem: bert-wordpiece
  bug: 'Line 9: the shortest piece is taken.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) > max_word_length:
                tokens.append(unk_token)
                continue
            pieces, start = [], 0
            while start < len(word):
                for end in range(start + 1, len(word) + 1):
                    sub = word[start:end]
                    if start > 0:
                        sub = "##" + sub
                    if sub in vocab:
                        pieces.append(sub)
                        start = end
                        break
                else:
                    pieces = [unk_token]
                    break
            tokens.extend(pieces)
        return tokens
- problem: bert-wordpiece
  bug: 'Line 20: pieces are nested per word.'
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) > max_word_length:
                tokens.append(unk_token)
                continue
            pieces, start = [], 0
            while start < len(word):
                for end in range(len(word), start, -1):
                    sub = word[start:end]
                    if start > 0:
                        sub = "##" + sub
                    if sub in vocab:
                        pieces.append(sub)
                        start = end
                        break
                else:
                    pieces = [unk_token]
                    break
            tokens.append(pieces)
        return tokens
- problem: bert-wordpiece
  bug: 'Line 5: a piece with id 0 counts as missing.'
  code: |
    def split_word(word, vocab):
        parts, prefix = [], ""
        while word:
            n = len(word)
            while n > 0 and not vocab.get(prefix + word[:n]):
                n -= 1
            if n == 0:
                return None
            parts.append(prefix + word[:n])
            word, prefix = word[n:], "##"
        return parts

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        result = []
        for w in text.lower().split():
            parts = split_word(w, vocab) if len(w) <= max_word_length else None
            result += parts or [unk_token]
        return result
- problem: bert-wordpiece
  bug: 'Line 9: pieces are returned without ##.'
  code: |
    def split_word(word, vocab):
        parts, prefix = [], ""
        while word:
            n = len(word)
            while n > 0 and prefix + word[:n] not in vocab:
                n -= 1
            if n == 0:
                return None
            parts.append(word[:n])
            word, prefix = word[n:], "##"
        return parts

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        result = []
        for w in text.lower().split():
            parts = split_word(w, vocab) if len(w) <= max_word_length else None
            result += parts or [unk_token]
        return result
- problem: bert-wordpiece
  bug: 'Line 15: the text is not lower-cased; and line 17: the unknown token is hard-coded.'
  code: |
    def split_word(word, vocab):
        parts, prefix = [], ""
        while word:
            n = len(word)
            while n > 0 and prefix + word[:n] not in vocab:
                n -= 1
            if n == 0:
                return None
            parts.append(prefix + word[:n])
            word, prefix = word[n:], "##"
        return parts

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        result = []
        for w in text.split():
            parts = split_word(w, vocab) if len(w) <= max_word_length else None
            result += parts or ["[UNK]"]
        return result
- problem: bert-wordpiece
  bug: 'Line 17: the unknown token is added character by character.'
  code: |
    def split_word(word, vocab):
        parts, prefix = [], ""
        while word:
            n = len(word)
            while n > 0 and prefix + word[:n] not in vocab:
                n -= 1
            if n == 0:
                return None
            parts.append(prefix + word[:n])
            word, prefix = word[n:], "##"
        return parts

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        result = []
        for w in text.lower().split():
            parts = split_word(w, vocab) if len(w) <= max_word_length else None
            result += parts or unk_token
        return result
- problem: bert-segment-embedding
  bug: 'Line 4: the position table is not cut to S rows.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        tok = token_embeddings[token_ids]
        pos = position_embeddings
        seg = segment_embeddings[segment_ids]
        return tok + pos + seg
- problem: bert-segment-embedding
  bug: 'Line 4: one position row is used everywhere.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        tok = token_embeddings[token_ids]
        pos = position_embeddings[S - 1]
        seg = segment_embeddings[segment_ids]
        return tok + pos + seg
- problem: bert-segment-embedding
  bug: 'Line 4: positions broadcast along the batch axis.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        tok = token_embeddings[token_ids]
        pos = position_embeddings[:S, None]
        seg = segment_embeddings[segment_ids]
        return tok + pos + seg
- problem: bert-segment-embedding
  bug: 'Line 6: the segment vector is concatenated instead of added.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        tok = token_embeddings[token_ids]
        pos = position_embeddings[:S]
        seg = segment_embeddings[segment_ids]
        return np.concatenate([tok + pos, seg], axis=-1)
- problem: bert-segment-embedding
  bug: 'Line 4: positions are looked up by token id.'
  code: |
    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        tok = token_embeddings[token_ids]
        pos = position_embeddings[token_ids]
        seg = segment_embeddings[segment_ids]
        return tok + pos + seg
- problem: bert-segment-embedding
  bug: 'Line 8: vec is a view, so += corrupts the token table.'
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        batch, length = token_ids.shape
        out = np.zeros((batch, length, token_embeddings.shape[1]))
        for b in range(batch):
            for s in range(length):
                vec = token_embeddings[token_ids[b, s]]
                vec += position_embeddings[s]
                vec += segment_embeddings[segment_ids[b, s]]
                out[b, s] = vec
        return out
- problem: bert-segment-embedding
  bug: 'Line 9: the position row is chosen by batch index.'
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        batch, length = token_ids.shape
        out = np.zeros((batch, length, token_embeddings.shape[1]))
        for b in range(batch):
            for s in range(length):
                vec = token_embeddings[token_ids[b, s]].copy()
                vec += position_embeddings[b]
                vec += segment_embeddings[segment_ids[b, s]]
                out[b, s] = vec
        return out
- problem: bert-segment-embedding
  bug: 'Line 10: the first sequence''s segments are used for all.'
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        batch, length = token_ids.shape
        out = np.zeros((batch, length, token_embeddings.shape[1]))
        for b in range(batch):
            for s in range(length):
                vec = token_embeddings[token_ids[b, s]].copy()
                vec += position_embeddings[s]
                vec += segment_embeddings[segment_ids[0, s]]
                out[b, s] = vec
        return out
- problem: bert-masked-lm
  bug: 'Line 4: token_ids is modified in place.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids
        labels = np.where(mask_positions, token_ids, -100)
        to_mask = mask_positions & (replace_probs < 0.8)
        to_swap = mask_positions & (replace_probs >= 0.8) & (replace_probs < 0.9)
        ids[to_mask] = mask_token_id
        ids[to_swap] = random_tokens[to_swap]
        return {"masked_ids": ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 7: unchosen positions are swapped too.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        labels = np.where(mask_positions, token_ids, -100)
        to_mask = mask_positions & (replace_probs < 0.8)
        to_swap = (replace_probs >= 0.8) & (replace_probs < 0.9)
        ids[to_mask] = mask_token_id
        ids[to_swap] = random_tokens[to_swap]
        return {"masked_ids": ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 7: random tokens overwrite the masks.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        labels = np.where(mask_positions, token_ids, -100)
        to_mask = mask_positions & (replace_probs < 0.8)
        to_swap = mask_positions & (replace_probs < 0.9)
        ids[to_mask] = mask_token_id
        ids[to_swap] = random_tokens[to_swap]
        return {"masked_ids": ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 9: the whole array is assigned to a masked selection.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        labels = np.where(mask_positions, token_ids, -100)
        to_mask = mask_positions & (replace_probs < 0.8)
        to_swap = mask_positions & (replace_probs >= 0.8) & (replace_probs < 0.9)
        ids[to_mask] = mask_token_id
        ids[to_swap] = random_tokens
        return {"masked_ids": ids, "labels": labels}
- problem: bert-masked-lm
  bug: 'Line 7: p of exactly 0.8 is left unchanged; and line 10: a tuple is returned instead of a dict.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        ids = token_ids.copy()
        labels = np.where(mask_positions, token_ids, -100)
        to_mask = mask_positions & (replace_probs < 0.8)
        to_swap = mask_positions & (replace_probs > 0.8) & (replace_probs < 0.9)
        ids[to_mask] = mask_token_id
        ids[to_swap] = random_tokens[to_swap]
        return ids, labels
- problem: bert-masked-lm
  bug: 'Line 12: labels hold the replaced token.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        masked = np.array(token_ids)
        labels = np.full(token_ids.shape, -100)
        for i, j in zip(*np.nonzero(mask_positions)):
            p = replace_probs[i, j]
            if p < 0.8:
                masked[i, j] = mask_token_id
            elif p < 0.9:
                masked[i, j] = random_tokens[i, j]
            labels[i, j] = masked[i, j]
        return dict(masked_ids=masked, labels=labels)
- problem: bert-masked-lm
  bug: 'Line 9: the mask id is hard-coded.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        masked = np.array(token_ids)
        labels = np.full(token_ids.shape, -100)
        for i, j in zip(*np.nonzero(mask_positions)):
            p = replace_probs[i, j]
            if p < 0.8:
                masked[i, j] = 103
            elif p < 0.9:
                masked[i, j] = random_tokens[i, j]
            labels[i, j] = token_ids[i, j]
        return dict(masked_ids=masked, labels=labels)
- problem: bert-masked-lm
  bug: 'Line 10: p of exactly 0.9 is swapped.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        masked = np.array(token_ids)
        labels = np.full(token_ids.shape, -100)
        for i, j in zip(*np.nonzero(mask_positions)):
            p = replace_probs[i, j]
            if p < 0.8:
                masked[i, j] = mask_token_id
            elif p <= 0.9:
                masked[i, j] = random_tokens[i, j]
            labels[i, j] = token_ids[i, j]
        return dict(masked_ids=masked, labels=labels)
- problem: bert-masked-lm
  bug: 'Line 5: labels are floats.'
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        masked = np.array(token_ids)
        labels = np.ones(token_ids.shape) * -100
        for i, j in zip(*np.nonzero(mask_positions)):
            p = replace_probs[i, j]
            if p < 0.8:
                masked[i, j] = mask_token_id
            elif p < 0.9:
                masked[i, j] = random_tokens[i, j]
            labels[i, j] = token_ids[i, j]
        return dict(masked_ids=masked, labels=labels)
- problem: bert-nsp
  bug: 'Line 8: the documents are not compared.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        for spec in pair_specs:
            da, sa = spec["doc_a"], spec["sent_a"]
            db, sb = spec["doc_b"], spec["sent_b"]
            first = documents[da][sa]
            second = documents[db][sb]
            label = int(sb == sa + 1)
            pairs.append({"sentence_a": first, "sentence_b": second, "is_next": label})
        return pairs
- problem: bert-nsp
  bug: 'Line 8: the preceding sentence counts as next.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        for spec in pair_specs:
            da, sa = spec["doc_a"], spec["sent_a"]
            db, sb = spec["doc_b"], spec["sent_b"]
            first = documents[da][sa]
            second = documents[db][sb]
            label = int(da == db and abs(sb - sa) == 1)
            pairs.append({"sentence_a": first, "sentence_b": second, "is_next": label})
        return pairs
- problem: bert-nsp
  bug: 'Line 7: sentence b is read from document a.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        for spec in pair_specs:
            da, sa = spec["doc_a"], spec["sent_a"]
            db, sb = spec["doc_b"], spec["sent_b"]
            first = documents[da][sa]
            second = documents[da][sb]
            label = int(da == db and sb == sa + 1)
            pairs.append({"sentence_a": first, "sentence_b": second, "is_next": label})
        return pairs
- problem: bert-nsp
  bug: 'Line 10: the return is inside the loop.'
  code: |
    def create_nsp_pairs(documents, pair_specs):
        pairs = []
        for spec in pair_specs:
            da, sa = spec["doc_a"], spec["sent_a"]
            db, sb = spec["doc_b"], spec["sent_b"]
            first = documents[da][sa]
            second = documents[db][sb]
            label = int(da == db and sb == sa + 1)
            pairs.append({"sentence_a": first, "sentence_b": second, "is_next": label})
            return pairs
- problem: bert-nsp
  bug: 'Line 3: documents are compared by content instead of index.'
  code: |
    def make_pair(docs, s):
        a, b = docs[s['doc_a']], docs[s['doc_b']]
        same = a == b
        follows = s['sent_b'] - s['sent_a'] == 1
        return {'sentence_a': a[s['sent_a']], 'sentence_b': b[s['sent_b']],
                'is_next': 1 if same and follows else 0}

    def create_nsp_pairs(documents, pair_specs):
        return [make_pair(documents, s) for s in pair_specs]
- problem: bert-nsp
  bug: 'Line 4: the order of sentences is reversed.'
  code: |
    def make_pair(docs, s):
        a, b = docs[s['doc_a']], docs[s['doc_b']]
        same = s['doc_a'] == s['doc_b']
        follows = s['sent_a'] - s['sent_b'] == 1
        return {'sentence_a': a[s['sent_a']], 'sentence_b': b[s['sent_b']],
                'is_next': 1 if same and follows else 0}

    def create_nsp_pairs(documents, pair_specs):
        return [make_pair(documents, s) for s in pair_specs]
- problem: bert-nsp
  bug: 'Line 6: the key is label instead of is_next.'
  code: |
    def make_pair(docs, s):
        a, b = docs[s['doc_a']], docs[s['doc_b']]
        same = s['doc_a'] == s['doc_b']
        follows = s['sent_b'] - s['sent_a'] == 1
        return {'sentence_a': a[s['sent_a']], 'sentence_b': b[s['sent_b']],
                'label': 1 if same and follows else 0}

    def create_nsp_pairs(documents, pair_specs):
        return [make_pair(documents, s) for s in pair_specs]
- problem: bert-pooler
  bug: 'Line 5: W is transposed.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, 0, :]
        return np.tanh(cls @ W_pool.T + b_pool)
- problem: bert-pooler
  bug: 'Line 5: the product is elementwise.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, 0, :]
        return np.tanh(cls * W_pool + b_pool)
- problem: bert-pooler
  bug: 'Line 5: the bias is added outside tanh.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, 0, :]
        return np.tanh(cls @ W_pool) + b_pool
- problem: bert-pooler
  bug: 'Line 4: the first sequence is taken instead of position 0.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[0]
        return np.tanh(cls @ W_pool + b_pool)
- problem: bert-pooler
  bug: 'Line 4: the position axis is kept.'
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        cls = hidden_states[:, :1, :]
        return np.tanh(cls @ W_pool + b_pool)
- problem: bert-pooler
  bug: 'Line 4: the hand-written tanh is NaN for large inputs.'
  code: |
    import numpy as np

    def squash(z):
        return (np.exp(z) - np.exp(-z)) / (np.exp(z) + np.exp(-z))

    def bert_pooler(hidden_states, W_pool, b_pool):
        pooled = []
        for seq in hidden_states:
            z = np.dot(seq[0], W_pool) + b_pool
            pooled.append(squash(z))
        return np.array(pooled)
- problem: bert-pooler
  bug: 'Line 9: W is on the left.'
  code: |
    import numpy as np

    def squash(z):
        return 2 / (1 + np.exp(-2 * z)) - 1

    def bert_pooler(hidden_states, W_pool, b_pool):
        pooled = []
        for seq in hidden_states:
            z = np.dot(W_pool, seq[0]) + b_pool
            pooled.append(squash(z))
        return np.array(pooled)
- problem: bert-pooler
  bug: 'Line 9: positions are averaged; and line 9: the bias is missing.'
  code: |
    import numpy as np

    def squash(z):
        return 2 / (1 + np.exp(-2 * z)) - 1

    def bert_pooler(hidden_states, W_pool, b_pool):
        pooled = []
        for seq in hidden_states:
            z = np.dot(seq.mean(axis=0), W_pool)
            pooled.append(squash(z))
        return np.array(pooled)
- problem: bert-fine-tuning
  bug: 'Line 7: the global maximum is subtracted, so low rows give NaN.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0, :]
        B = len(labels)
        Z = cls @ classifier_W + classifier_b
        E = np.exp(Z - Z.max())
        P = E / E.sum(axis=1, keepdims=True)
        loss = -np.mean(np.log(P[np.arange(B), labels]))
        dZ = P.copy()
        dZ[np.arange(B), labels] -= 1
        dZ /= B
        W = classifier_W - learning_rate * cls.T @ dZ
        b = classifier_b - learning_rate * dZ.sum(axis=0)
        return {"new_classifier_W": W, "new_classifier_b": b, "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 9: an epsilon caps large losses.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0, :]
        B = len(labels)
        Z = cls @ classifier_W + classifier_b
        E = np.exp(Z - Z.max(axis=1, keepdims=True))
        P = E / E.sum(axis=1, keepdims=True)
        loss = -np.mean(np.log(P[np.arange(B), labels] + 1e-12))
        dZ = P.copy()
        dZ[np.arange(B), labels] -= 1
        dZ /= B
        W = classifier_W - learning_rate * cls.T @ dZ
        b = classifier_b - learning_rate * dZ.sum(axis=0)
        return {"new_classifier_W": W, "new_classifier_b": b, "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 14: the bias gradient is divided by B twice.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0, :]
        B = len(labels)
        Z = cls @ classifier_W + classifier_b
        E = np.exp(Z - Z.max(axis=1, keepdims=True))
        P = E / E.sum(axis=1, keepdims=True)
        loss = -np.mean(np.log(P[np.arange(B), labels]))
        dZ = P.copy()
        dZ[np.arange(B), labels] -= 1
        dZ /= B
        W = classifier_W - learning_rate * cls.T @ dZ
        b = classifier_b - learning_rate * dZ.mean(axis=0)
        return {"new_classifier_W": W, "new_classifier_b": b, "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 12: dZ is not divided by B.'
  code: "import numpy as np\n\ndef bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b,\
    \ learning_rate):\n    cls = hidden_states[:, 0, :]\n    B = len(labels)\n    Z = cls @ classifier_W\
    \ + classifier_b\n    E = np.exp(Z - Z.max(axis=1, keepdims=True))\n    P = E / E.sum(axis=1, keepdims=True)\n\
    \    loss = -np.mean(np.log(P[np.arange(B), labels]))\n    dZ = P.copy()\n    dZ[np.arange(B), labels]\
    \ -= 1\n    \n    W = classifier_W - learning_rate * cls.T @ dZ\n    b = classifier_b - learning_rate\
    \ * dZ.sum(axis=0)\n    return {\"new_classifier_W\": W, \"new_classifier_b\": b, \"loss\": float(loss)}\n"
- problem: bert-fine-tuning
  bug: 'Line 8: row sums broadcast along the wrong axis.'
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0, :]
        B = len(labels)
        Z = cls @ classifier_W + classifier_b
        E = np.exp(Z - Z.max(axis=1, keepdims=True))
        P = E / E.sum(axis=1)
        loss = -np.mean(np.log(P[np.arange(B), labels]))
        dZ = P.copy()
        dZ[np.arange(B), labels] -= 1
        dZ /= B
        W = classifier_W - learning_rate * cls.T @ dZ
        b = classifier_b - learning_rate * dZ.sum(axis=0)
        return {"new_classifier_W": W, "new_classifier_b": b, "loss": float(loss)}
- problem: bert-fine-tuning
  bug: 'Line 4: logits are not shifted and overflow.'
  code: |
    import numpy as np

    def log_softmax(z):
        z = np.asarray(z)
        return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0]
        n = feats.shape[0]
        logp = log_softmax(feats.dot(classifier_W) + classifier_b)
        onehot = np.eye(len(classifier_b))[labels]
        loss = -(onehot * logp).sum() / n
        delta = (np.exp(logp) - onehot) / n
        grad_W = feats.T.dot(delta)
        grad_b = np.sum(delta, axis=0)
        # gradient descent
        return {
            "new_classifier_W": classifier_W - learning_rate * grad_W,
            "new_classifier_b": classifier_b - learning_rate * grad_b,
            "loss": loss,
        }
- problem: bert-fine-tuning
  bug: 'Line 11: the class count comes from the labels present.'
  code: |
    import numpy as np

    def log_softmax(z):
        z = z - np.max(z, axis=-1, keepdims=True)
        return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0]
        n = feats.shape[0]
        logp = log_softmax(feats.dot(classifier_W) + classifier_b)
        onehot = np.eye(labels.max() + 1)[labels]
        loss = -(onehot * logp).sum() / n
        delta = (np.exp(logp) - onehot) / n
        grad_W = feats.T.dot(delta)
        grad_b = np.sum(delta, axis=0)
        # gradient descent
        return {
            "new_classifier_W": classifier_W - learning_rate * grad_W,
            "new_classifier_b": classifier_b - learning_rate * grad_b,
            "loss": loss,
        }
- problem: bert-fine-tuning
  bug: 'Line 14: the weight gradient is transposed.'
  code: |
    import numpy as np

    def log_softmax(z):
        z = z - np.max(z, axis=-1, keepdims=True)
        return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0]
        n = feats.shape[0]
        logp = log_softmax(feats.dot(classifier_W) + classifier_b)
        onehot = np.eye(len(classifier_b))[labels]
        loss = -(onehot * logp).sum() / n
        delta = (np.exp(logp) - onehot) / n
        grad_W = delta.T.dot(feats)
        grad_b = np.sum(delta, axis=0)
        # gradient descent
        return {
            "new_classifier_W": classifier_W - learning_rate * grad_W,
            "new_classifier_b": classifier_b - learning_rate * grad_b,
            "loss": loss,
        }
- problem: bert-fine-tuning
  bug: 'Line 13: the gradient has the wrong sign.'
  code: |
    import numpy as np

    def log_softmax(z):
        z = z - np.max(z, axis=-1, keepdims=True)
        return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0]
        n = feats.shape[0]
        logp = log_softmax(feats.dot(classifier_W) + classifier_b)
        onehot = np.eye(len(classifier_b))[labels]
        loss = -(onehot * logp).sum() / n
        delta = (onehot - np.exp(logp)) / n
        grad_W = feats.T.dot(delta)
        grad_b = np.sum(delta, axis=0)
        # gradient descent
        return {
            "new_classifier_W": classifier_W - learning_rate * grad_W,
            "new_classifier_b": classifier_b - learning_rate * grad_b,
            "loss": loss,
        }
- problem: bert-fine-tuning
  bug: 'Line 12: the loss is summed instead of averaged; and line 15: the bias gradient is summed to a
    scalar.'
  code: |
    import numpy as np

    def log_softmax(z):
        z = z - np.max(z, axis=-1, keepdims=True)
        return z - np.log(np.exp(z).sum(axis=-1, keepdims=True))

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0]
        n = feats.shape[0]
        logp = log_softmax(feats.dot(classifier_W) + classifier_b)
        onehot = np.eye(len(classifier_b))[labels]
        loss = -(onehot * logp).sum()
        delta = (np.exp(logp) - onehot) / n
        grad_W = feats.T.dot(delta)
        grad_b = np.sum(delta)
        # gradient descent
        return {
            "new_classifier_W": classifier_W - learning_rate * grad_W,
            "new_classifier_b": classifier_b - learning_rate * grad_b,
            "loss": loss,
        }
- problem: entropy
  bug: 'Line 8: the natural logarithm is used.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        _, counts = np.unique(y, return_counts=True)
        p = counts / len(y)
        return float(-np.sum(p * np.log(p)))
- problem: entropy
  bug: 'Line 6: absent classes give 0*log 0, a NaN.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        counts = np.bincount(y)
        p = counts / len(y)
        return float(-np.sum(p * np.log2(p)))
- problem: entropy
  bug: 'Line 7: counts are divided by the number of classes.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        _, counts = np.unique(y, return_counts=True)
        p = counts / len(counts)
        return float(-np.sum(p * np.log2(p)))
- problem: entropy
  bug: 'Line 8: the minus sign is missing.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        _, counts = np.unique(y, return_counts=True)
        p = counts / len(y)
        return float(np.sum(p * np.log2(p)))
- problem: entropy
  bug: 'Line 6: the labels are used as counts.'
  code: |
    import numpy as np

    def entropy_node(y):
        if len(y) == 0:
            return 0.0
        counts, _ = np.unique(y, return_counts=True)
        p = counts / len(y)
        return float(-np.sum(p * np.log2(p)))
- problem: entropy
  bug: 'Line 5: the sum runs over samples instead of classes.'
  code: |
    from math import log2

    def entropy_node(y):
        h = 0.0
        for c in y:
            share = y.count(c) / len(y)
            h -= share * log2(share)
        return h

    print(entropy_node([3, 3, 3]))
- problem: entropy
  bug: 'Line 7: each class overwrites the total.'
  code: |
    from math import log2

    def entropy_node(y):
        h = 0.0
        for c in set(y):
            share = y.count(c) / len(y)
            h = -share * log2(share)
        return h

    print(entropy_node([3, 3, 3]))
- problem: entropy
  bug: 'Line 7: terms are not weighted by their share.'
  code: |
    from math import log2

    def entropy_node(y):
        h = 0.0
        for c in set(y):
            share = y.count(c) / len(y)
            h -= log2(share)
        return h

    print(entropy_node([3, 3, 3]))
- problem: cross-entropy-loss
  bug: 'Line 5: whole columns are picked.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        picked = P[:, y_true]
        return float(-np.mean(np.log(picked)))
- problem: cross-entropy-loss
  bug: 'Line 6: losses are summed.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        picked = P[np.arange(len(y_true)), y_true]
        return float(-np.sum(np.log(picked)))
- problem: cross-entropy-loss
  bug: 'Line 4: a list is indexed with a tuple.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = y_pred
        picked = P[np.arange(len(y_true)), y_true]
        return float(-np.mean(np.log(picked)))
- problem: cross-entropy-loss
  bug: 'Line 6: the mean is taken before the log.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        picked = P[np.arange(len(y_true)), y_true]
        return float(-np.log(np.mean(picked)))
- problem: cross-entropy-loss
  bug: 'Line 6: the minus is missing; and line 6: the log is base 2.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        picked = P[np.arange(len(y_true)), y_true]
        return float(np.mean(np.log2(picked)))
- problem: cross-entropy-loss
  bug: 'Line 7: a zero probability gives 0*-inf, a NaN.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        probs = np.asarray(y_pred, dtype=float)
        n, c = probs.shape
        one_hot = np.eye(c)[y_true]
        logs = np.log(probs)
        return -np.sum(one_hot * logs) / n
- problem: cross-entropy-loss
  bug: 'Line 8: the mean is over N*C entries.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        probs = np.asarray(y_pred, dtype=float)
        n, c = probs.shape
        one_hot = np.eye(c)[y_true]
        logs = np.log(np.clip(probs, 1e-15, 1))
        return -np.mean(one_hot * logs)
- problem: cross-entropy-loss
  bug: 'Line 6: the one-hot width is the sample count.'
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        probs = np.asarray(y_pred, dtype=float)
        n, c = probs.shape
        one_hot = np.eye(n)[y_true]
        logs = np.log(np.clip(probs, 1e-15, 1))
        return -np.sum(one_hot * logs) / n
- problem: pad-sequences
  bug: 'Line 4: max_len 0 is treated as None.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not max_len:
            max_len = max((len(s) for s in seqs), default=0)
        out = np.full((len(seqs), max_len), pad_value, dtype=np.int64)
        for i, s in enumerate(seqs):
            s = s[:max_len]
            out[i, :len(s)] = s
        return out
- problem: pad-sequences
  bug: 'Line 5: max crashes with no sequences.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max(len(s) for s in seqs)
        out = np.full((len(seqs), max_len), pad_value, dtype=np.int64)
        for i, s in enumerate(seqs):
            s = s[:max_len]
            out[i, :len(s)] = s
        return out
- problem: pad-sequences
  bug: 'Line 8: long sequences are not truncated and crash.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max((len(s) for s in seqs), default=0)
        out = np.full((len(seqs), max_len), pad_value, dtype=np.int64)
        for i, s in enumerate(seqs):
            s = np.array(s)
            out[i, :len(s)] = s
        return out
- problem: pad-sequences
  bug: 'Line 8: the last ids are kept.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max((len(s) for s in seqs), default=0)
        out = np.full((len(seqs), max_len), pad_value, dtype=np.int64)
        for i, s in enumerate(seqs):
            s = s[-max_len:]
            out[i, :len(s)] = s
        return out
- problem: pad-sequences
  bug: 'Line 6: the result is float.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max((len(s) for s in seqs), default=0)
        out = np.ones((len(seqs), max_len)) * pad_value
        for i, s in enumerate(seqs):
            s = s[:max_len]
            out[i, :len(s)] = s
        return out
- problem: pad-sequences
  bug: 'Line 7: the width never exceeds the longest sequence.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=int)
        longest = max(map(len, seqs))
        L = longest if max_len is None else min(longest, max_len)
        rows = [(seq + [pad_value] * (L - len(seq)))[:L] for seq in seqs]
        return np.array(rows, dtype=int)
- problem: pad-sequences
  bug: 'Line 8: pad_value is ignored.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=int)
        longest = max(map(len, seqs))
        L = longest if max_len is None else max_len
        rows = [(seq + [0] * (L - len(seq)))[:L] for seq in seqs]
        return np.array(rows, dtype=int)
- problem: pad-sequences
  bug: 'Line 6: the lexicographically largest list sets the width.'
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if not seqs:
            return np.zeros((0, 0), dtype=int)
        longest = len(max(seqs))
        L = longest if max_len is None else max_len
        rows = [(seq + [pad_value] * (L - len(seq)))[:L] for seq in seqs]
        return np.array(rows, dtype=int)
- problem: positional-encoding
  bug: 'Line 9: the cosine block is too wide for odd d_model.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        even = np.arange(0, d_model, 2)
        angles = pos / base ** (even / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(angles)
        pe[:, 1::2] = np.cos(angles)
        return pe
- problem: positional-encoding
  bug: 'Line 6: the exponent is doubled twice.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        even = np.arange(0, d_model, 2)
        angles = pos / base ** (2 * even / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(angles)
        pe[:, 1::2] = np.cos(angles[:, :d_model // 2])
        return pe
- problem: positional-encoding
  bug: 'Line 6: base is hard-coded.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        even = np.arange(0, d_model, 2)
        angles = pos / 10000 ** (even / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(angles)
        pe[:, 1::2] = np.cos(angles[:, :d_model // 2])
        return pe
- problem: positional-encoding
  bug: 'Line 4: positions are not a column, so broadcasting fails.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)
        even = np.arange(0, d_model, 2)
        angles = pos / base ** (even / d_model)
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(angles)
        pe[:, 1::2] = np.cos(angles[:, :d_model // 2])
        return pe
- problem: positional-encoding
  bug: 'Line 6: the exponent lacks parentheses.'
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pos = np.arange(seq_len)[:, None]
        even = np.arange(0, d_model, 2)
        angles = pos / base ** even / d_model
        pe = np.zeros((seq_len, d_model))
        pe[:, 0::2] = np.sin(angles)
        pe[:, 1::2] = np.cos(angles[:, :d_model // 2])
        return pe
- problem: positional-encoding
  bug: 'Line 10: the column index is used as the pair index.'
  code: |
    import numpy as np

    import math

    def positional_encoding(seq_len, d_model, base=10000.0):
        table = []
        for p in range(seq_len):
            row = []
            for col in range(d_model):
                i = col
                angle = p / math.pow(base, 2 * i / d_model)
                row.append(math.sin(angle) if col % 2 == 0 else math.cos(angle))
            table.append(row)
        return np.array(table)
- problem: positional-encoding
  bug: 'Line 11: the exponent uses integer division.'
  code: |
    import numpy as np

    import math

    def positional_encoding(seq_len, d_model, base=10000.0):
        table = []
        for p in range(seq_len):
            row = []
            for col in range(d_model):
                i = col // 2
                angle = p / math.pow(base, 2 * i // d_model)
                row.append(math.sin(angle) if col % 2 == 0 else math.cos(angle))
            table.append(row)
        return np.array(table)
- problem: positional-encoding
  bug: 'Line 12: sine or cosine is chosen by position.'
  code: |
    import numpy as np

    import math

    def positional_encoding(seq_len, d_model, base=10000.0):
        table = []
        for p in range(seq_len):
            row = []
            for col in range(d_model):
                i = col // 2
                angle = p / math.pow(base, 2 * i / d_model)
                row.append(math.sin(angle) if p % 2 == 0 else math.cos(angle))
            table.append(row)
        return np.array(table)
- problem: positional-encoding
  bug: 'Line 7: positions start at 1; and line 11: the exponent lacks its factor 2.'
  code: |
    import numpy as np

    import math

    def positional_encoding(seq_len, d_model, base=10000.0):
        table = []
        for p in range(1, seq_len + 1):
            row = []
            for col in range(d_model):
                i = col // 2
                angle = p / math.pow(base, i / d_model)
                row.append(math.sin(angle) if col % 2 == 0 else math.cos(angle))
            table.append(row)
        return np.array(table)
- problem: logistic-regression
  bug: 'Line 12: dw is not divided by N.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.zeros(D)
        b = 0.0
        for _ in range(steps):
            p = sigmoid(X @ w + b)
            w -= lr * X.T @ (p - y)
            b -= lr * np.mean(p - y)
        return w, b
- problem: logistic-regression
  bug: 'Line 13: db is not divided by N.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.zeros(D)
        b = 0.0
        for _ in range(steps):
            p = sigmoid(X @ w + b)
            w -= lr * X.T @ (p - y) / N
            b -= lr * np.sum(p - y)
        return w, b
- problem: logistic-regression
  bug: 'Line 8: w is a column, so p - y broadcasts to N by N.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.zeros((D, 1))
        b = 0.0
        for _ in range(steps):
            p = sigmoid(X @ w + b)
            w -= lr * X.T @ (p - y) / N
            b -= lr * np.mean(p - y)
        return w, b
- problem: logistic-regression
  bug: 'Line 4: the sigmoid is NaN for large z.'
  code: |
    import numpy as np

    def sigmoid(z):
        return np.exp(z) / (1 + np.exp(z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.zeros(D)
        b = 0.0
        for _ in range(steps):
            p = sigmoid(X @ w + b)
            w -= lr * X.T @ (p - y) / N
            b -= lr * np.mean(p - y)
        return w, b
- problem: logistic-regression
  bug: 'Line 8: weights start random.'
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        w = np.random.randn(D) * 0.01
        b = 0.0
        for _ in range(steps):
            p = sigmoid(X @ w + b)
            w -= lr * X.T @ (p - y) / N
            b -= lr * np.mean(p - y)
        return w, b
- problem: logistic-regression
  bug: 'Line 5: one step too few is taken.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights, bias = np.zeros(X.shape[1]), 0.0
        for epoch in range(1, steps):
            z = np.dot(X, weights) + bias
            error = 1.0 / (1.0 + np.exp(-z)) - y
            dw = (X * error[:, None]).mean(axis=0)
            db = error.mean()
            # update
            weights = weights - lr * dw
            bias = bias - lr * db
        return weights, float(bias)
- problem: logistic-regression
  bug: 'Line 6: the bias is left out of z.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights, bias = np.zeros(X.shape[1]), 0.0
        for epoch in range(steps):
            z = np.dot(X, weights)
            error = 1.0 / (1.0 + np.exp(-z)) - y
            dw = (X * error[:, None]).mean(axis=0)
            db = error.mean()
            # update
            weights = weights - lr * dw
            bias = bias - lr * db
        return weights, float(bias)
- problem: logistic-regression
  bug: 'Line 7: the error''s sign is reversed.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights, bias = np.zeros(X.shape[1]), 0.0
        for epoch in range(steps):
            z = np.dot(X, weights) + bias
            error = y - 1.0 / (1.0 + np.exp(-z))
            dw = (X * error[:, None]).mean(axis=0)
            db = error.mean()
            # update
            weights = weights - lr * dw
            bias = bias - lr * db
        return weights, float(bias)
- problem: logistic-regression
  bug: 'Line 8: errors broadcast along features; and line 12: the bias step lacks lr.'
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        weights, bias = np.zeros(X.shape[1]), 0.0
        for epoch in range(steps):
            z = np.dot(X, weights) + bias
            error = 1.0 / (1.0 + np.exp(-z)) - y
            dw = (X * error).mean(axis=0)
            db = error.mean()
            # update
            weights = weights - lr * dw
            bias = bias - db
        return weights, float(bias)
- problem: adam-step
  bug: 'Line 9: eps is inside the root.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta2 ** t)
        param = param - lr * m_hat / (np.sqrt(v_hat + eps))
        return param, m, v
- problem: adam-step
  bug: 'Line 10: corrected moments are returned.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta2 ** t)
        param = param - lr * m_hat / (np.sqrt(v_hat) + eps)
        return param, m_hat, v_hat
- problem: adam-step
  bug: 'Line 8: v is corrected with beta1.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta1 ** t)
        param = param - lr * m_hat / (np.sqrt(v_hat) + eps)
        return param, m, v
- problem: adam-step
  bug: 'Line 7: the power covers 1 - beta1; and line 8: likewise for beta2.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1) ** t
        v_hat = v / (1 - beta2) ** t
        param = param - lr * m_hat / (np.sqrt(v_hat) + eps)
        return param, m, v
- problem: adam-step
  bug: 'Line 9: the step uses uncorrected m.'
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        param, grad, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m = beta1 * m + (1 - beta1) * grad
        v = beta2 * v + (1 - beta2) * grad ** 2
        m_hat = m / (1 - beta1 ** t)
        v_hat = v / (1 - beta2 ** t)
        param = param - lr * m / (np.sqrt(v_hat) + eps)
        return param, m, v
- problem: adam-step
  bug: 'Line 4: a float multiplies a list.'
  code: |
    import numpy as np

    def average(old, new, beta):
        return beta * old + (1 - beta) * new

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.asarray(grad, dtype=float)
        first = average(m, g, beta1)
        second = average(v, g * g, beta2)
        c1, c2 = 1 - beta1 ** t, 1 - beta2 ** t
        step = (first / c1) / (np.sqrt(second / c2) + eps)
        theta = np.array(param, dtype=float)
        theta -= lr * step
        return theta, first, second
- problem: adam-step
  bug: 'Line 12: in-place subtraction crashes on integer parameters.'
  code: |
    import numpy as np

    def average(old, new, beta):
        return beta * np.asarray(old) + (1 - beta) * new

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.asarray(grad, dtype=float)
        first = average(m, g, beta1)
        second = average(v, g * g, beta2)
        c1, c2 = 1 - beta1 ** t, 1 - beta2 ** t
        step = (first / c1) / (np.sqrt(second / c2) + eps)
        theta = np.array(param)
        theta -= lr * step
        return theta, first, second
- problem: adam-step
  bug: 'Line 9: the gradient is not squared.'
  code: |
    import numpy as np

    def average(old, new, beta):
        return beta * np.asarray(old) + (1 - beta) * new

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.asarray(grad, dtype=float)
        first = average(m, g, beta1)
        second = average(v, g, beta2)
        c1, c2 = 1 - beta1 ** t, 1 - beta2 ** t
        step = (first / c1) / (np.sqrt(second / c2) + eps)
        theta = np.array(param, dtype=float)
        theta -= lr * step
        return theta, first, second
- problem: adam-step
  bug: 'Line 10: the correction uses t + 1.'
  code: |
    import numpy as np

    def average(old, new, beta):
        return beta * np.asarray(old) + (1 - beta) * new

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        g = np.asarray(grad, dtype=float)
        first = average(m, g, beta1)
        second = average(v, g * g, beta2)
        c1, c2 = 1 - beta1 ** (t + 1), 1 - beta2 ** (t + 1)
        step = (first / c1) / (np.sqrt(second / c2) + eps)
        theta = np.array(param, dtype=float)
        theta -= lr * step
        return theta, first, second
- problem: dropout
  bug: 'Line 7: elements are kept with probability p.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.asarray(x, dtype=float)
        if rng is None:
            rng = np.random.default_rng()
        keep = rng.random(x.shape) < p
        pattern = keep / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 9: the unscaled mask is returned.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.asarray(x, dtype=float)
        if rng is None:
            rng = np.random.default_rng()
        keep = rng.random(x.shape) >= p
        pattern = keep / (1 - p)
        return x * pattern, keep.astype(float)
- problem: dropout
  bug: 'Line 7: rng is ignored.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.asarray(x, dtype=float)
        if rng is None:
            rng = np.random.default_rng()
        keep = np.random.random(x.shape) >= p
        pattern = keep / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 6: a fixed seed is used when rng is None.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.asarray(x, dtype=float)
        if rng is None:
            rng = np.random.default_rng(42)
        keep = rng.random(x.shape) >= p
        pattern = keep / (1 - p)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 8: survivors are not scaled.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        x = np.asarray(x, dtype=float)
        if rng is None:
            rng = np.random.default_rng()
        keep = rng.random(x.shape) >= p
        pattern = keep.astype(float)
        return x * pattern, pattern
- problem: dropout
  bug: 'Line 5: a missing rng crashes.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        data = np.array(x, dtype=float)
        gen = rng
        draws = gen.uniform(size=data.shape)
        scale = 1 / (1 - p)
        mask = np.where(draws < p, 0.0, scale)
        output = data * mask
        return output, mask
- problem: dropout
  bug: 'Line 6: only one draw is made per top-level element.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        data = np.array(x, dtype=float)
        gen = rng if rng is not None else np.random
        draws = gen.uniform(size=len(data))
        scale = 1 / (1 - p)
        mask = np.where(draws < p, 0.0, scale)
        output = data * mask
        return output, mask
- problem: dropout
  bug: 'Line 6: draws are normal instead of uniform.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        data = np.array(x, dtype=float)
        gen = rng if rng is not None else np.random
        draws = gen.normal(size=data.shape)
        scale = 1 / (1 - p)
        mask = np.where(draws < p, 0.0, scale)
        output = data * mask
        return output, mask
- problem: dropout
  bug: 'Line 7: the scale is 1/p; and line 10: the results are swapped.'
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        data = np.array(x, dtype=float)
        gen = rng if rng is not None else np.random
        draws = gen.uniform(size=data.shape)
        scale = 1 / p
        mask = np.where(draws < p, 0.0, scale)
        output = data * mask
        return mask, output
