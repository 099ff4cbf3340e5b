# Wrong solutions that a model wrote from the statements alone. The bugs are model-labelled, and so
# is `misled`, which describes the report of the first run.
- problem: adagrad-optimizer
  bug: skips weights whose gradient is zero with continue, so they are missing from the new weights
  code: |
    from math import sqrt

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        weights, sums = [], []
        for wi, gi, Gi in zip(w, g, G):
            Gi += gi * gi
            sums.append(Gi)
            if gi == 0:
                # nothing to update
                continue
            weights.append(wi - lr * gi / sqrt(Gi + eps))
        return {"new_w": weights, "new_G": sums}
- problem: adagrad-optimizer
  bug: uses hypot(sqrt(G), eps) as the denominator, which puts eps squared under the root
  code: |
    import numpy as np

    def adagrad_step(w, g, G, lr=0.01, eps=1e-08):
        grad = np.asarray(g)
        acc = np.add(G, np.square(grad))
        rate = lr / np.hypot(np.sqrt(acc), eps)
        return dict(new_w=np.subtract(w, rate * grad), new_G=acc)
- problem: adam-step
  bug: the recursion into nested lists passes on only t and lr, so inner levels use the default betas
    and eps
  code: |
    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        P, M, V = [], [], []
        for p, g, a, b in zip(param, grad, m, v):
            if isinstance(p, list):
                p, a, b = adam_step(p, g, a, b, t, lr)
            else:
                a = beta1 * a + (1 - beta1) * g
                b = beta2 * b + (1 - beta2) * g * g
                top = a / (1 - beta1 ** t)
                bottom = (b / (1 - beta2 ** t)) ** 0.5 + eps
                p = p - lr * top / bottom
            P.append(p)
            M.append(a)
            V.append(b)
        return P, M, V
- problem: adam-step
  bug: folds both corrections into the learning rate without rescaling eps
  code: |
    import numpy as np

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        theta, g, m, v = (np.array(a, dtype=float) for a in (param, grad, m, v))
        m += (1 - beta1) * (g - m)
        v += (1 - beta2) * (g ** 2 - v)
        alpha_t = lr * np.sqrt(1 - beta2 ** t) / (1 - beta1 ** t)
        theta -= alpha_t * m / (np.sqrt(v) + eps)
        return theta, m, v
- problem: adam-step
  bug: the debias helper divides in place, so the corrected m and v are returned
  code: |
    import numpy as np

    def ema(old, new, beta):
        return beta * np.array(old) + (1 - beta) * new

    def debias(avg, beta, t):
        avg /= 1 - beta ** t
        return avg

    def adam_step(param, grad, m, v, t, lr=0.001, beta1=0.9, beta2=0.999, eps=1e-08):
        grad = np.array(grad, dtype=float)
        m = ema(m, grad, beta1)
        v = ema(v, grad * grad, beta2)
        step = debias(m, beta1, t) / (np.sqrt(debias(v, beta2, t)) + eps)
        return np.array(param) - lr * step, m, v
- problem: adamw-optimizer
  bug: the decay term is on a line of its own without a continuation, so it is a discarded expression
  code: |
    import numpy as np

    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        weights = np.array(w)
        gradient = np.array(grad)
        first_moment = beta1 * np.array(m) + (1 - beta1) * gradient
        second_moment = beta2 * np.array(v) + (1 - beta2) * gradient ** 2
        updated = weights - lr * first_moment / (np.sqrt(second_moment) + eps)
        - lr * weight_decay * weights
        return {"new_w": updated, "new_m": first_moment, "new_v": second_moment}
- problem: adamw-optimizer
  bug: shrinks the weight after the Adam step instead of before; also v is averaged with beta1 in its
    second term
  code: |
    def adamw_step(w, m, v, grad, lr=0.001, beta1=0.9, beta2=0.999, weight_decay=0.01, eps=1e-08):
        n = len(w)
        res = {"new_w": [0.0] * n, "new_m": [0.0] * n, "new_v": [0.0] * n}
        shrink = 1 - lr * weight_decay
        for i in range(n):
            mi = beta1 * m[i] + (1 - beta1) * grad[i]
            vi = beta2 * v[i] + (1 - beta1) * grad[i] ** 2
            res["new_m"][i] = mi
            res["new_v"][i] = vi
            res["new_w"][i] = (w[i] - lr * mi / (vi ** 0.5 + eps)) * shrink
        return res
- problem: affine-layer
  bug: folds the bias into w as a last row, then drops the first column of dx instead of the last
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        n = len(x)
        A = np.c_[x.reshape(n, -1), np.ones(n)]
        theta = np.vstack([w, b])
        return A @ theta, (A, theta, x.shape)

    def affine_backward(dout, cache):
        A, theta, shape = cache
        dtheta = A.T @ dout
        dA = dout @ theta.T
        return dA[:, 1:].reshape(shape), dtheta[:-1], dtheta[-1]
- problem: affine-layer
  bug: flattens by assigning to x.shape, so the cached x has lost its axes and dx comes back flat
  code: |
    def affine_forward(x, w, b):
        X = x
        X.shape = (x.shape[0], w.shape[0])
        out = X.dot(w) + b
        return out, {"x": x, "X": X, "w": w}

    def affine_backward(dout, cache):
        dx = dout.dot(cache["w"].T).reshape(cache["x"].shape)
        dw = cache["X"].T.dot(dout)
        db = dout.sum(0)
        return dx, dw, db
- problem: affine-layer
  bug: in the loop over samples dw is assigned rather than accumulated
  code: |
    import numpy as np

    def affine_forward(x, w, b):
        out = np.array([np.dot(sample.flatten(), w) + b for sample in x])
        return out, (x, w, b)

    def affine_backward(dout, cache):
        x, w, b = cache
        dx, dw, db = np.zeros_like(x), np.zeros_like(w), np.zeros_like(b)
        for n in range(len(x)):
            dx[n] = np.dot(w, dout[n]).reshape(x[n].shape)
            dw = np.outer(x[n], dout[n])
            db += dout[n]
        return dx, dw, db
- problem: anchor-box-generation
  bug: the box shapes are an itertools.product iterator, which is used up after the first cell
  code: |
    import itertools
    import math

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        stride = image_size / feature_size
        centres = [(k + 0.5) * stride for k in range(feature_size)]
        shapes = itertools.product(scales, aspect_ratios)
        boxes = []
        for cy, cx in itertools.product(centres, centres):
            for s, r in shapes:
                dx = s * math.sqrt(r) / 2
                dy = s / math.sqrt(r) / 2
                boxes.append([cx - dx, cy - dy, cx + dx, cy + dy])
        return boxes
- problem: anchor-box-generation
  bug: broadcasts base anchors against shifts with the anchor axis first, so the order is by shape and
    then by cell
  code: |
    import numpy as np

    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        root = np.sqrt(aspect_ratios)
        ws = np.outer(scales, root).ravel()
        hs = np.outer(scales, 1 / root).ravel()
        base = np.stack([-ws, -hs, ws, hs], axis=1) / 2
        c = (np.arange(feature_size) + 0.5) * image_size / feature_size
        sx, sy = np.meshgrid(c, c)
        shifts = np.stack([sx, sy, sx, sy], axis=-1).reshape(-1, 4)
        return (base[:, None] + shifts[None]).reshape(-1, 4)
- problem: anchor-box-generation
  bug: walks the centres with while loops and never resets x for the next row; also the first centre is
    stride // 2
  code: |
    def generate_anchors(feature_size, image_size, scales, aspect_ratios):
        anchors = []
        stride = image_size / feature_size
        x = y = stride // 2
        while y < image_size:
            while x < image_size:
                for s in scales:
                    for r in aspect_ratios:
                        h = s / r ** 0.5
                        w = h * r
                        anchors.append([x - w / 2, y - h / 2, x + w / 2, y + h / 2])
                x += stride
            y += stride
        return anchors
- problem: bag-of-words
  bug: uses searchsorted on the sorted vocabulary and maps the counts back with the permutation instead
    of its inverse
  code: |
    import numpy as np

    def bag_of_words_vector(tokens, vocab):
        words = np.array(vocab)
        order = np.argsort(words)
        known = [t for t in tokens if t in vocab]
        if not known:
            return np.zeros(len(vocab), dtype=int)
        slots = np.searchsorted(words[order], known)
        return np.bincount(slots, minlength=len(vocab))[order]
- problem: bag-of-words
  bug: tests the looked-up index for truth, so the first word of the vocabulary is never counted
  code: |
    def bag_of_words_vector(tokens, vocab):
        where = {word: i for i, word in enumerate(vocab)}
        bag = [0] * len(vocab)
        for t in tokens:
            if i := where.get(t):
                bag[i] += 1
        return bag
- problem: batchnorm
  bug: the backward pass rebuilds x_hat from the output by dividing by gamma without taking off beta
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        if bn_param["mode"] == "train":
            mu, var = x.mean(0), x.var(0)
            k = bn_param["momentum"]
            for key, value in (("running_mean", mu), ("running_var", var)):
                bn_param[key] = k * bn_param[key] + (1 - k) * value
        else:
            mu, var = bn_param["running_mean"], bn_param["running_var"]
        scale = gamma / np.sqrt(var + bn_param["eps"])
        out = (x - mu) * scale + beta
        return out, (out, scale, gamma, beta)

    def batchnorm_backward(dout, cache):
        out, scale, gamma, beta = cache
        x_hat = out / gamma
        dbeta = dout.sum(0)
        dgamma = (dout * x_hat).sum(0)
        dx = scale * (dout - (dbeta + x_hat * dgamma) / len(dout))
        return dx, dgamma, dbeta
- problem: batchnorm
  bug: adds eps to the variance in place, which corrupts the running variance in test mode
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        rho = bn_param["momentum"]
        mean = bn_param["running_mean"]
        var = bn_param["running_var"]
        if bn_param["mode"] == "train":
            batch_mean = np.mean(x, axis=0)
            batch_var = np.var(x, axis=0)
            bn_param["running_mean"] = rho * mean + (1 - rho) * batch_mean
            bn_param["running_var"] = rho * var + (1 - rho) * batch_var
            mean, var = batch_mean, batch_var
        var += bn_param["eps"]
        xc = x - mean
        return gamma * xc / np.sqrt(var) + beta, (xc, var, gamma)

    def batchnorm_backward(dout, cache):
        xc, var, gamma = cache
        N = dout.shape[0]
        dn = dout * gamma
        dvar = -0.5 * np.sum(dn * xc, axis=0) * var ** -1.5
        dxc = dn / np.sqrt(var) + 2 * xc * dvar / N
        dx = dxc - dxc.mean(axis=0)
        return dx, np.sum(dout * xc / np.sqrt(var), axis=0), np.sum(dout, axis=0)
- problem: batchnorm
  bug: builds each column's Jacobian with a 1-D h @ h.T, an inner product instead of an outer one
  code: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, bn_param):
        N, D = x.shape
        a = bn_param["momentum"]
        xh = np.zeros((N, D))
        sd = np.zeros(D)
        for j in range(D):
            if bn_param["mode"] == "test":
                m, v = bn_param["running_mean"][j], bn_param["running_var"][j]
            else:
                m, v = np.mean(x[:, j]), np.var(x[:, j])
                bn_param["running_mean"][j] = a * bn_param["running_mean"][j] + (1 - a) * m
                bn_param["running_var"][j] = a * bn_param["running_var"][j] + (1 - a) * v
            sd[j] = np.sqrt(v + bn_param["eps"])
            xh[:, j] = (x[:, j] - m) / sd[j]
        return xh * gamma + beta, (xh, sd, gamma)

    def batchnorm_backward(dout, cache):
        xh, sd, gamma = cache
        N, D = xh.shape
        dx = np.zeros((N, D))
        for j in range(D):
            h = xh[:, j]
            J = (np.eye(N) - 1 / N - h @ h.T / N) * gamma[j] / sd[j]
            dx[:, j] = J @ dout[:, j]
        return dx, (dout * xh).sum(axis=0), dout.sum(axis=0)
- problem: bert-fine-tuning
  bug: takes the log of the product of the true-class probabilities, which underflows to an infinite loss
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        cls = hidden_states[:, 0]
        Z = cls @ classifier_W + classifier_b
        E = np.exp(Z - Z.max(1)[:, None])
        P = E / E.sum(1)[:, None]
        Y = labels[:, None] == np.arange(P.shape[1])
        likelihood = np.prod(P[Y])
        dZ = (P - Y) / len(labels)
        return {
            "new_classifier_W": classifier_W - learning_rate * cls.T @ dZ,
            "new_classifier_b": classifier_b - learning_rate * dZ.sum(0),
            "loss": float(-np.log(likelihood) / len(labels)),
        }
- problem: bert-fine-tuning
  bug: updates the weights inside the loop over samples, so later samples see changed weights
  code: |
    import numpy as np

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        W = classifier_W.copy()
        b = classifier_b.copy()
        B = len(labels)
        loss = 0.0
        for seq, label in zip(hidden_states, labels):
            h = seq[0]
            z = h @ W + b
            logp = z - np.logaddexp.reduce(z)
            loss -= logp[label] / B
            dz = np.exp(logp)
            dz[label] -= 1
            W -= learning_rate * np.outer(h, dz) / B
            b -= learning_rate * dz / B
        return {"new_classifier_W": W, "new_classifier_b": b, "loss": loss}
- problem: bert-fine-tuning
  bug: the one-hot matrix is only as wide as the largest label; also the bias gradient is averaged a second
    time
  code: |
    import numpy as np

    def onehot(y, n):
        return np.eye(n)[y]

    def log_softmax(z):
        z = z - np.max(z, axis=1, keepdims=True)
        return z - np.log(np.sum(np.exp(z), axis=1, keepdims=True))

    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        feats = hidden_states[:, 0, :]
        lp = log_softmax(feats.dot(classifier_W) + classifier_b)
        target = onehot(labels, labels.max() + 1)
        dZ = (np.exp(lp) - target) / feats.shape[0]
        gW = feats.T.dot(dZ)
        gb = dZ.mean(axis=0)
        return {"new_classifier_W": classifier_W - learning_rate * gW,
                "new_classifier_b": classifier_b - learning_rate * gb,
                "loss": -(target * lp).sum(axis=1).mean()}
- problem: bert-masked-lm
  bug: np.putmask is given only the selected random tokens, which it cycles by flat position
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        action = np.digitize(replace_probs, [0.8, 0.9])
        hide = mask_positions & (action == 0)
        swap = mask_positions & (action == 1)
        ids = token_ids.copy()
        np.putmask(ids, hide, mask_token_id)
        if swap.any():
            np.putmask(ids, swap, random_tokens[swap])
        return {"masked_ids": ids, "labels": np.where(mask_positions, token_ids, -100)}
- problem: bert-masked-lm
  bug: zeroes the probabilities of unchosen positions by multiplying with the mask, so they all become
    [MASK]
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        p = replace_probs * mask_positions
        masked = np.select([p < 0.8, p < 0.9], [mask_token_id, random_tokens], default=token_ids)
        labels = token_ids * mask_positions - 100 * ~mask_positions
        return {"masked_ids": masked, "labels": labels}
- problem: bert-masked-lm
  bug: compares a NumPy bool with 'is False', which is never true, so every position counts as chosen
  code: |
    import numpy as np

    def apply_mlm_mask(token_ids, mask_positions, replace_probs, random_tokens, mask_token_id=103):
        out = np.array(token_ids)
        labels = np.array(token_ids)
        for pos, chosen in np.ndenumerate(mask_positions):
            if chosen is False:
                labels[pos] = -100
            elif replace_probs[pos] < 0.8:
                out[pos] = mask_token_id
            elif replace_probs[pos] < 0.9:
                out[pos] = random_tokens[pos]
        return {"masked_ids": out, "labels": labels}
- problem: bert-nsp
  bug: numbers the sentences across all documents, so the first sentence of the next document counts as
    next
  code: |
    from itertools import accumulate

    def create_nsp_pairs(documents, pair_specs):
        corpus = [s for doc in documents for s in doc]
        start = [0] + list(accumulate(len(doc) for doc in documents))
        pairs = []
        for spec in pair_specs:
            a = start[spec["doc_a"]] + spec["sent_a"]
            b = start[spec["doc_b"]] + spec["sent_b"]
            pairs.append({"sentence_a": corpus[a], "sentence_b": corpus[b], "is_next": int(b == a + 1)})
        return pairs
- problem: bert-nsp
  bug: joins the two comparisons with & and no brackets, which makes a chained comparison
  code: |
    def create_nsp_pairs(documents, pair_specs):
        def build(doc_a, sent_a, doc_b, sent_b):
            follows = doc_a == doc_b & sent_b == sent_a + 1
            return dict(sentence_a=documents[doc_a][sent_a],
                        sentence_b=documents[doc_b][sent_b],
                        is_next=1 if follows else 0)

        return [build(**spec) for spec in pair_specs]
- problem: bert-pooler
  bug: writes tanh as sinh over cosh, which is NaN for large values
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        first = np.take(hidden_states, 0, axis=1)
        a = np.matmul(first, W_pool) + b_pool
        return np.sinh(a) / np.cosh(a)
- problem: bert-pooler
  bug: picks the [CLS] rows of the flattened batch with a step of H instead of S
  code: |
    import numpy as np

    def bert_pooler(hidden_states, W_pool, b_pool):
        B, S, H = hidden_states.shape
        rows = hidden_states.reshape(B * S, H)
        cls_rows = rows[::H]
        return np.tanh(cls_rows @ W_pool + b_pool)
- problem: bert-segment-embedding
  bug: adds in place to a row view of the token table, so a repeated token carries the earlier sums
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        batch = []
        for toks, segs in zip(token_ids, segment_ids):
            seq = []
            for s in range(len(toks)):
                vec = token_embeddings[toks[s]]
                vec += position_embeddings[s]
                vec += segment_embeddings[segs[s]]
                seq.append(vec.tolist())
            batch.append(seq)
        return np.array(batch)
- problem: bert-segment-embedding
  bug: flattens the batch and makes the position ids with repeat instead of tile
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        B, S = token_ids.shape
        position_ids = np.repeat(np.arange(S), B)
        lookups = [(token_embeddings, token_ids.ravel()),
                   (position_embeddings, position_ids),
                   (segment_embeddings, segment_ids.ravel())]
        return sum(table[ids] for table, ids in lookups).reshape(B, S, -1)
- problem: bert-segment-embedding
  bug: blends the two segment rows with the weights the wrong way round
  code: |
    import numpy as np

    def bert_embeddings(token_ids, segment_ids, token_embeddings, position_embeddings, segment_embeddings):
        seg_a, seg_b = segment_embeddings
        flag = segment_ids[..., np.newaxis]
        seg = flag * seg_a + (1 - flag) * seg_b
        pos = position_embeddings[:token_ids.shape[-1]]
        return token_embeddings[token_ids] + pos + seg
- problem: bert-wordpiece
  bug: removes the matched piece with lstrip, which strips a set of characters and eats repeated letters
  code: |
    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        def spell(word):
            if len(word) > max_word_length:
                return [unk_token]
            pieces = []
            while word:
                mark = "##" if pieces else ""
                fits = [word[:n] for n in range(1, len(word) + 1) if mark + word[:n] in vocab]
                if not fits:
                    return [unk_token]
                pieces.append(mark + fits[-1])
                word = word.lstrip(fits[-1])
            return pieces

        return [p for word in text.lower().split() for p in spell(word)]
- problem: bert-wordpiece
  bug: the recursive helper keeps the pieces found before a dead end; also a word of exactly the maximum
    length is rejected
  code: |
    def split_word(word, vocab, unk, prefix=""):
        if word == "":
            return []
        for end in range(len(word), 0, -1):
            if prefix + word[:end] in vocab:
                tail = split_word(word[end:], vocab, unk, "##")
                return [prefix + word[:end]] + tail
        return [unk]

    def wordpiece_tokenize(text, vocab, unk_token='[UNK]', max_word_length=100):
        tokens = []
        for word in text.lower().split():
            if len(word) < max_word_length:
                tokens.extend(split_word(word, vocab, unk_token))
            else:
                tokens.append(unk_token)
        return tokens
- problem: binomial-pmf-cdf
  bug: steps from one term to the next by the odds p / (1 - p), which divides by zero when p is 1
  code: |
    def binomial_pmf_cdf(n, p, k):
        term = (1 - p) ** n
        total = term
        for i in range(1, k + 1):
            term *= (n - i + 1) / i * p / (1 - p)
            total += term
        return {"pmf": term, "cdf": total}
- problem: binomial-pmf-cdf
  bug: updates the table of probabilities in place from left to right, so each try uses values already
    updated
  misled: Its only finding credits dist[j] on line 5 as a correct 'chance of the successes', a coincidental
    match on the very line that is wrong; no step is named as failing.
  code: |
    def binomial_pmf_cdf(n, p, k):
        dist = [1.0] + [0.0] * n
        for trial in range(n):
            for j in range(1, n + 1):
                dist[j] = dist[j] * (1 - p) + dist[j - 1] * p
            dist[0] *= 1 - p
        return {"pmf": dist[k], "cdf": sum(dist[:k + 1])}
- problem: contrastive-loss
  bug: reshapes a flat pair into a column, so every coordinate becomes a pair of its own
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        diff = np.subtract(a, b)
        diff = diff.reshape(len(diff), -1)
        d = np.sqrt((diff ** 2).sum(axis=1))
        gap = np.where(np.array(y) == 1, d, np.clip(margin - d, 0, None))
        return float(getattr(np, reduction)(gap ** 2))
- problem: contrastive-loss
  bug: averages the alike and the unlike pairs separately and adds the two means
  code: |
    import numpy as np

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        d = np.linalg.norm(np.atleast_2d(a) - np.atleast_2d(b), axis=1)
        same = np.array(y, dtype=bool)
        pull = d[same] ** 2
        push = np.maximum(margin - d[~same], 0) ** 2
        loss = 0.0
        for part in (pull, push):
            if part.size > 0:
                loss += part.mean() if reduction == "mean" else part.sum()
        return float(loss)
- problem: contrastive-loss
  bug: an unlike pair beyond the margin sets no loss, so the previous pair's is added again
  misled: It calls the correct d * d on line 12 unfinished, 'only the start' of the losses; the bug is
    the missing else after line 14, which reuses the previous pair's loss.
  code: |
    import math

    def contrastive_loss(a, b, y, margin=1.0, reduction='mean'):
        if type(a[0]) != list:
            a = [a]
            b = [b]
        total = 0.0
        loss = 0.0
        for i in range(len(y)):
            d = math.dist(a[i], b[i])
            if y[i] == 1:
                loss = d * d
            elif d < margin:
                loss = (margin - d) * (margin - d)
            total = total + loss
        if reduction == "sum":
            return total
        return total / len(y)
- problem: convolution
  bug: loops over filter taps and slices up to tap + OH rather than tap + OH * stride, which breaks for
    strides above 1
  code: |
    import numpy as np

    def taps(w, OH, OW, s):
        for p in range(w.shape[2]):
            for q in range(w.shape[3]):
                yield p, q, np.s_[:, :, p:p + OH:s, q:q + OW:s]

    def conv_forward_naive(x, w, b, conv_param):
        s, pad = conv_param["stride"], conv_param["pad"]
        xp = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
        OH = (xp.shape[2] - w.shape[2]) // s + 1
        OW = (xp.shape[3] - w.shape[3]) // s + 1
        out = np.zeros((len(x), len(w), OH, OW))
        for p, q, sl in taps(w, OH, OW, s):
            out += np.einsum("ncij,fc->nfij", xp[sl], w[:, :, p, q])
        return out + b[:, None, None], (xp, w, s, pad)

    def conv_backward_naive(dout, cache):
        xp, w, s, pad = cache
        dxp, dw = np.zeros_like(xp), np.zeros_like(w)
        for p, q, sl in taps(w, dout.shape[2], dout.shape[3], s):
            dxp[sl] += np.einsum("nfij,fc->ncij", dout, w[:, :, p, q])
            dw[:, :, p, q] = np.einsum("nfij,ncij->fc", dout, xp[sl])
        dx = dxp[:, :, pad:xp.shape[2] - pad, pad:xp.shape[3] - pad]
        return dx, dw, dout.sum(axis=(0, 2, 3))
- problem: convolution
  bug: skips padding with a bounds test that has no lower limit, so negative indices wrap round to the
    far edge
  code: |
    import numpy as np

    def conv_forward_naive(x, w, b, conv_param):
        S = conv_param["stride"]
        P = conv_param["pad"]
        N, C, H, W = x.shape
        F, C, HH, WW = w.shape
        OH = (H + 2 * P - HH) // S + 1
        OW = (W + 2 * P - WW) // S + 1
        links = []
        for i, j, u, v in np.ndindex(OH, OW, HH, WW):
            row = i * S + u - P
            col = j * S + v - P
            if row < H and col < W:
                links.append((i, j, u, v, row, col))
        out = np.zeros((N, F, OH, OW)) + b.reshape(F, 1, 1)
        for i, j, u, v, row, col in links:
            out[:, :, i, j] += x[:, :, row, col] @ w[:, :, u, v].T
        return out, (x, w, links)

    def conv_backward_naive(dout, cache):
        x, w, links = cache
        dx = np.zeros(x.shape)
        dw = np.zeros(w.shape)
        for i, j, u, v, row, col in links:
            dx[:, :, row, col] += dout[:, :, i, j] @ w[:, :, u, v]
            dw[:, :, u, v] += dout[:, :, i, j].T @ x[:, :, row, col]
        return dx, dw, np.sum(dout, axis=(0, 2, 3))
- problem: convolution
  bug: im2col scatters the gradient with a fancy-indexed +=, which doesn't accumulate over overlapping
    windows
  code: |
    import numpy as np
    from numpy.lib.stride_tricks import sliding_window_view

    def conv_forward_naive(x, w, b, conv_param):
        st, pad = conv_param["stride"], conv_param["pad"]
        padded = np.pad(x, ((0,), (0,), (pad,), (pad,)))
        ids = np.arange(padded.size).reshape(padded.shape)
        ids = sliding_window_view(ids, w.shape[2:], axis=(2, 3))[:, :, ::st, ::st]
        cols = padded.ravel()[ids]
        out = np.einsum("ncijhw,fchw->nfij", cols, w) + b[None, :, None, None]
        return out, (x.shape, padded.shape, ids, cols, w, pad)

    def conv_backward_naive(dout, cache):
        (N, C, H, W), big, ids, cols, w, pad = cache
        dcols = np.einsum("nfij,fchw->ncijhw", dout, w)
        flat = np.zeros(np.prod(big))
        flat[ids] += dcols
        dx = flat.reshape(big)[:, :, pad:pad + H, pad:pad + W]
        return dx, np.einsum("nfij,ncijhw->fchw", dout, cols), np.einsum("nfij->f", dout)
- problem: cosine-similarity
  bug: checks for a zero vector with 'not all', so any vector with one zero entry gives 0
  code: |
    import math

    def cosine_similarity(a, b):
        if not all(a) or not all(b):
            return 0.0
        return sum(p * q for p, q in zip(a, b)) / (math.hypot(*a) * math.hypot(*b))
- problem: cosine-similarity
  bug: tests the Gram matrix's diagonal with isclose, so small but valid vectors count as zero
  code: |
    import numpy as np

    def cosine_similarity(a, b):
        M = np.array([a, b], dtype=float)
        (aa, ab), (_, bb) = M @ M.T
        if np.isclose(aa, 0) or np.isclose(bb, 0):
            return 0.0
        return ab / np.sqrt(aa * bb)
- problem: cosine-similarity
  bug: works with the squared cosine to take only one root, and loses the sign
  code: |
    def cosine_similarity(a, b):
        ab = aa = bb = 0
        for i in range(len(a)):
            ab += a[i] * b[i]
            aa += a[i] * a[i]
            bb += b[i] * b[i]
        try:
            return (ab * ab / (aa * bb)) ** 0.5
        except ZeroDivisionError:
            return 0.0
- problem: covariance-matrix
  bug: fills the upper triangle and adds the transpose, which doubles the diagonal
  code: |
    import numpy as np

    def covariance_matrix(X):
        data = np.array(X, dtype=float)
        n, d = data.shape
        data -= data.mean(axis=0)
        C = np.zeros((d, d))
        for j in range(d):
            for k in range(j, d):
                C[j, k] = data[:, j] @ data[:, k] / (n - 1)
        return C + C.T
- problem: covariance-matrix
  bug: the shortcut formula divides the raw products by N - 1 but leaves the product of the means unscaled
  code: |
    import numpy as np

    def covariance_matrix(X):
        X = np.asarray(X, float)
        N = X.shape[0]
        mu = X.sum(axis=0) / N
        return X.T @ X / (N - 1) - np.outer(mu, mu)
- problem: cross-entropy-loss
  bug: the flat index into the probabilities steps by the number of samples rather than of classes
  code: |
    import numpy as np

    def cross_entropy_loss(y_true, y_pred):
        P = np.array(y_pred)
        n, c = P.shape
        picked = P.take(np.arange(n) * n + y_true)
        return float(np.mean(-np.log(picked)))
- problem: cross-entropy-loss
  bug: takes the log of every entry before selecting the true class, and math.log fails on a zero
  code: |
    from math import log

    def cross_entropy_loss(y_true, y_pred):
        surprises = [[-log(p) for p in row] for row in y_pred]
        costs = [row[label] for row, label in zip(surprises, y_true)]
        return sum(costs) / len(costs)
- problem: dot-product
  bug: pairs the vectors through a dict, so repeated values of x keep only their last partner
  code: |
    def dot_product(x, y):
        pairs = dict(zip(x, y))
        return float(sum(a * b for a, b in pairs.items()))
- problem: dot-product
  bug: the recursion splits the vectors in halves and leaves out the middle entry
  code: |
    def dot_product(x, y):
        if len(x) == 0:
            return 0.0
        if len(x) == 1:
            return float(x[0] * y[0])
        mid = len(x) // 2
        return dot_product(x[:mid], y[:mid]) + dot_product(x[-mid:], y[-mid:])
- problem: dropout
  bug: rebuilds the pattern as output over x, which is 0 wherever x is 0 even if that element was kept
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        rng = np.random.default_rng(rng)
        x = np.array(x, dtype=float)
        out = x / (1 - p)
        dropped = rng.random(x.shape) < p
        out[dropped] = 0
        pattern = np.divide(out, x, out=np.zeros_like(x), where=x != 0)
        return out, pattern
- problem: dropout
  bug: draws how many to drop from a binomial, then picks the places with replacement, so too few are
    dropped
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        gen = rng if rng is not None else np.random.default_rng()
        values = np.asarray(x, dtype=np.float64)
        how_many = gen.binomial(values.size, p)
        victims = gen.choice(values.size, how_many)
        pattern = np.full(values.shape, 1 / (1 - p))
        pattern.flat[victims] = 0.0
        return values * pattern, pattern
- problem: dropout
  bug: the recursion into rows doesn't pass rng on, so nested inputs ignore the given generator
  code: |
    import numpy as np

    def dropout(x, p=0.5, rng=None):
        if rng is None:
            rng = np.random.default_rng()
        output, pattern = [], []
        for item in x:
            if isinstance(item, list):
                o, m = dropout(item, p)
            else:
                m = 0.0 if rng.random() < p else 1 / (1 - p)
                o = item * m
            output.append(o)
            pattern.append(m)
        return output, pattern
- problem: entropy
  bug: counts the classes with groupby without sorting, so each run is a class of its own
  code: |
    from itertools import groupby
    from math import log2

    def entropy_node(y):
        sizes = [len(list(run)) for _, run in groupby(y)]
        return sum((s / len(y) * log2(len(y) / s) for s in sizes), 0.0)
- problem: entropy
  bug: collects the shares in a set, so classes of equal size count once
  misled: It marks the shares on line 4 as right and calls the correct np.log2(p) on line 7 unfinished;
    the bug is the set on line 4, whose value is never shown.
  code: |
    import numpy as np

    def entropy_node(y):
        shares = {y.count(c) / len(y) for c in y}
        H = 0.0
        for p in shares:
            H -= p * np.log2(p)
        return H
- problem: euclidean-distance
  bug: folds hypot over the differences with no start value, so one coordinate gives a signed difference
  code: |
    from functools import reduce
    from math import hypot

    def euclidean_distance(x, y):
        gaps = [float(a - b) for a, b in zip(x, y)]
        return reduce(hypot, gaps)
- problem: euclidean-distance
  bug: writes the root as ** 1/2, which halves the sum
  code: |
    def euclidean_distance(x, y):
        squares = map(lambda a, b: (a - b) ** 2, x, y)
        return sum(squares) ** 1/2
- problem: expected-value
  bug: builds the distribution as a dict, so a repeated value keeps only its last probability
  code: |
    import math

    def expected_value_discrete(x, p):
        if len(x) != len(p):
            raise ValueError("need one probability per value")
        if abs(math.fsum(p) - 1) > 1e-6:
            raise ValueError("not a distribution")
        pmf = {}
        for value, prob in zip(x, p):
            pmf[value] = prob
        return math.fsum(value * pmf[value] for value in pmf)
- problem: expected-value
  bug: relies on NumPy to reject unequal lengths, but a list of one broadcasts
  code: |
    import numpy as np

    def expected_value_discrete(x, p):
        try:
            terms = np.multiply(x, p)
        except ValueError:
            raise ValueError("x and p must have the same length")
        if not 1 - 1e-6 <= np.sum(p) <= 1 + 1e-6:
            raise ValueError("p must sum to 1")
        return float(terms.sum())
- problem: expected-value
  bug: the closing bracket of abs takes in the comparison, so sums below 1 pass; also the tolerance is
    written 10e-6 * 10
  code: |
    def expected_value_discrete(x, p):
        TOL = 10e-6 * 10
        if len(x) != len(p) or abs(sum(p) - 1 > TOL):
            raise ValueError("invalid input")
        E = 0.0
        for i, xi in enumerate(x):
            E += xi * p[i]
        return E
- problem: gini-impurity
  bug: counts differing pairs without replacement, dividing by n(n - 1)
  code: |
    from collections import Counter

    def gini_impurity(y_left, y_right):
        total = len(y_left) + len(y_right)
        score = 0.0
        for side in (y_left, y_right):
            n = len(side)
            if n < 2:
                continue
            differing = sum(c * (n - c) for c in Counter(side).values())
            score += n / total * differing / (n * (n - 1))
        return score
- problem: gini-impurity
  bug: the counting helper has a mutable default dict, so counts carry over from one side and call to
    the next
  code: |
    def tally(labels, counts={}):
        for label in labels:
            counts[label] = counts.get(label, 0) + 1
        return counts

    def mass(labels):
        if not labels:
            return 0.0
        n = len(labels)
        return n * (1 - sum((c / n) ** 2 for c in tally(labels).values()))

    def gini_impurity(y_left, y_right):
        return (mass(y_left) + mass(y_right)) / max(1, len(y_left) + len(y_right))
- problem: gini-impurity
  bug: builds one class table for both sides and divides by an empty side's size, which gives NaN
  code: |
    import numpy as np

    def gini_impurity(y_left, y_right):
        classes = sorted(set(y_left + y_right))
        if not classes:
            return 0.0
        table = np.array([[side.count(c) for c in classes] for side in (y_left, y_right)])
        n = table.sum(axis=1)
        G = 1 - ((table / n[:, None]) ** 2).sum(axis=1)
        return float(np.average(G, weights=n))
- problem: global-avg-pooling
  bug: decides whether to drop the added batch axis by its length, so a real batch of one loses it
  code: |
    def global_avg_pool(x):
        batch = x.reshape((-1,) + x.shape[-3:])
        n, c, h, w = batch.shape
        pooled = batch.reshape(n, c, h * w).sum(axis=2) / (h * w)
        return pooled[0] if n == 1 else pooled
- problem: global-avg-pooling
  bug: averages one axis at a time with -1 and then -2, so the second mean is over the channels
  code: |
    import numpy as np

    def global_avg_pool(x):
        for axis in (-1, -2):
            x = np.mean(x, axis=axis)
        return x
- problem: gradient-descent-quadratic
  bug: uses the closed form with the contraction factor's absolute value, so overshooting never changes
    side
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        x_star = -b / (2 * a)
        rate = abs(1 - 2 * a * lr)
        return float(x_star + rate ** steps * (x0 - x_star))
- problem: gradient-descent-quadratic
  bug: keeps the path in an array filled with x0, which is an int array when x0 is an int
  code: |
    import numpy as np

    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        slope = np.polyder(np.poly1d([a, b, c]))
        path = np.full(steps + 1, x0)
        for k in range(steps):
            path[k + 1] = path[k] - lr * slope(path[k])
        return float(path[-1])
- problem: gradient-descent-quadratic
  bug: the derivative lambda's body refers to x0 instead of its argument
  code: |
    def gradient_descent_quadratic(a, b, c, x0, lr, steps):
        df = lambda x: 2 * a * x0 + b
        x = float(x0)
        while steps > 0:
            x -= lr * df(x)
            steps -= 1
        return x
- problem: hinge-loss
  bug: keeps only the violating samples and takes the mean over those
  code: |
    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        shortfalls = [margin - y * s for y, s in zip(y_true, y_score) if y * s < margin]
        if not shortfalls:
            return 0.0
        total = float(sum(shortfalls))
        return total / len(shortfalls) if reduction == "mean" else total
- problem: hinge-loss
  bug: uses copysign for the product of label and score, which throws away the score's own sign
  code: |
    import numpy as np

    def hinge_loss(y_true, y_score, margin=1.0, reduction='mean'):
        signed = np.copysign(y_score, y_true)
        losses = margin - np.minimum(signed, margin)
        reducers = {"mean": np.mean, "sum": np.sum}
        return float(reducers[reduction](losses))
- problem: huber-loss
  bug: splits the error into a capped part and an excess, and doesn't multiply the excess by delta
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        err = np.abs(np.subtract(y_true, y_pred))
        capped = np.minimum(err, delta)
        excess = err - capped
        return float(np.mean(capped ** 2 / 2 + excess))
- problem: huber-loss
  bug: np.piecewise keeps the integer dtype of the errors, so the losses of int inputs are truncated
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        e = abs(np.array(y_true) - np.array(y_pred))
        L = np.piecewise(e, [e <= delta, e > delta],
                         [lambda t: 0.5 * t * t, lambda t: delta * (t - 0.5 * delta)])
        return L.mean()
- problem: huber-loss
  bug: overwrites the errors in two masked steps, so a squared value above delta is transformed again
  code: |
    import numpy as np

    def huber_loss(y_true, y_pred, delta=1.0):
        e = np.fabs(np.array(y_pred) - np.array(y_true))
        e[e <= delta] = e[e <= delta] ** 2 / 2
        e[e > delta] = delta * (e[e > delta] - delta / 2)
        return sum(e) / len(e)
- problem: iou-bounding-box
  bug: takes the middle two of the four sorted edges as the overlap, which measures the gap when the boxes
    are apart
  code: |
    def overlap(lo1, hi1, lo2, hi2):
        edges = sorted([lo1, hi1, lo2, hi2])
        return edges[2] - edges[1]

    def iou(box_a, box_b):
        ax1, ay1, ax2, ay2 = box_a
        bx1, by1, bx2, by2 = box_b
        both = overlap(ax1, ax2, bx1, bx2) * overlap(ay1, ay2, by1, by2)
        either = (ax2 - ax1) * (ay2 - ay1) + (bx2 - bx1) * (by2 - by1) - both
        if either <= 0:
            return 0.0
        return both / either
- problem: iou-bounding-box
  bug: takes max and min of the corners as lists, which compares them lexicographically
  code: |
    def area(top_left, bottom_right):
        w = bottom_right[0] - top_left[0]
        h = bottom_right[1] - top_left[1]
        return w * h if w > 0 and h > 0 else 0

    def iou(box_a, box_b):
        common = area(max(box_a[:2], box_b[:2]), min(box_a[2:], box_b[2:]))
        if common == 0:
            return 0.0
        return common / (area(box_a[:2], box_a[2:]) + area(box_b[:2], box_b[2:]) - common)
- problem: leaky-relu
  bug: np.vectorize takes its output type from the first element, so a leading non-negative int truncates
    everything
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        def f(value):
            if value >= 0:
                return value
            return alpha * value

        return np.vectorize(f)(x).astype(float)
- problem: leaky-relu
  bug: writes it as relu(x) + alpha * relu(-x), so negative inputs come out positive
  code: |
    import numpy as np

    def leaky_relu(x, alpha=0.01):
        x = np.array(x, dtype=np.float64)
        pos = x.clip(min=0)
        neg = (-x).clip(min=0)
        return pos + alpha * neg
- problem: linear-regression-closed-form
  bug: hand-written elimination reads the factor from the row while that row is being overwritten
  code: |
    def linear_regression_closed_form(X, y):
        D = len(X[0])
        M = [[sum(r[i] * r[j] for r in X) for j in range(D)] for i in range(D)]
        for i in range(D):
            M[i].append(sum(r[i] * t for r, t in zip(X, y)))
        for col in range(D):
            pivot = M[col][col]
            M[col] = [v / pivot for v in M[col]]
            for row in range(D):
                if row != col:
                    for j in range(col, D + 1):
                        M[row][j] -= M[row][col] * M[col][j]
        return [M[i][D] for i in range(D)]
- problem: linear-regression-closed-form
  bug: treats the third result of svd as V, as in MATLAB, when it is V transposed
  code: |
    import numpy as np

    def linear_regression_closed_form(X, y):
        U, S, V = np.linalg.svd(np.array(X, dtype=float), full_matrices=False)
        return V @ np.diag(1 / S) @ U.T @ np.array(y)
- problem: logistic-regression
  bug: recodes the labels as -1 and 1 in the margin form of the gradient, but the bias gradient drops
    the label's sign
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        t = 2 * y - 1
        w, b = np.zeros(X.shape[1]), 0.0
        for _ in range(steps):
            miss = 1 / (1 + np.exp(t * (X @ w + b)))
            w = w + lr * (t * miss) @ X / len(t)
            b = b + lr * np.mean(miss)
        return w, float(b)
- problem: logistic-regression
  bug: the gradient accumulators are created once, outside the loop over steps
  code: |
    import numpy as np

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        N, D = X.shape
        theta = np.zeros(D + 1)
        grad = np.zeros(D + 1)
        for step in range(steps):
            err = 0.5 * (1 + np.tanh((X @ theta[1:] + theta[0]) / 2)) - y
            grad[0] += err.sum()
            for j in range(D):
                grad[j + 1] += err @ X[:, j]
            theta -= lr * grad / N
        return theta[1:], theta[0]
- problem: logistic-regression
  bug: the 'stable' sigmoid clips z to ±10; also the bias is returned as an array of one element
  code: |
    import numpy as np

    def sigmoid(z):
        return 1.0 / (1.0 + np.exp(-np.clip(z, -10, 10)))

    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        m, n = X.shape
        w = np.zeros(n)
        b = np.zeros(1)
        for epoch in range(steps):
            residual = sigmoid(X.dot(w) + b) - y
            w -= lr / m * X.T.dot(residual)
            b -= lr / m * residual.sum()
        return w, b
- problem: lstm-cell-state
  bug: stacks the two gates and two values with vstack and sums axis 0, which collapses a batch
  code: |
    import numpy as np

    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        gates = np.vstack([f_t, i_t])
        contents = np.vstack([C_prev, c_tilde])
        return (gates * contents).sum(axis=0)
- problem: lstm-cell-state
  bug: passes the second term as the third argument of np.multiply, which is the output buffer
  code: |
    import numpy as np

    def update_cell_state(C_prev, f_t, i_t, c_tilde):
        written = np.multiply(i_t, c_tilde)
        return np.multiply(f_t, C_prev, written)
- problem: lstm-cell
  bug: stacks the weights as f, i, c, o but unpacks the four blocks as i, f, c, o
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        W = np.vstack((W_f, W_i, W_c, W_o))
        bias = np.hstack((b_f, b_i, b_c, b_o))
        i, f, g, o = np.split(np.hstack((h_prev, x_t)) @ W.T + bias, 4, axis=-1)
        C = sigmoid(f) * C_prev + sigmoid(i) * np.tanh(g)
        return {"hidden_state": sigmoid(o) * np.tanh(C), "cell_state": C}
- problem: lstm-cell
  bug: the layers are lambdas made in a comprehension, so all four use the last weights and bias
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        params = [(W_f, b_f), (W_i, b_i), (W_c, b_c), (W_o, b_o)]
        forget, write, cand, show = [lambda u: u @ W.T + b for W, b in params]
        u = np.concatenate([h_prev, x_t], axis=-1)
        cell = sigmoid(forget(u)) * C_prev + sigmoid(write(u)) * np.tanh(cand(u))
        hidden = sigmoid(show(u)) * np.tanh(cell)
        return {"hidden_state": hidden, "cell_state": cell}
- problem: lstm-cell
  bug: writes the tanh of the cell state back into it with out=, so the returned cell state is squashed
  code: |
    import numpy as np

    def sigmoid(z):
        return np.reciprocal(1 + np.exp(-z))

    def lstm_cell(x_t, h_prev, C_prev, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o):
        u = np.append(h_prev, x_t, axis=-1)
        C = sigmoid(np.inner(u, W_f) + b_f)
        C *= C_prev
        C += sigmoid(np.inner(u, W_i) + b_i) * np.tanh(np.inner(u, W_c) + b_c)
        h = sigmoid(np.inner(u, W_o) + b_o)
        h *= np.tanh(C, out=C)
        return {"hidden_state": h, "cell_state": C}
- problem: lstm-forget-gate
  bug: splits the weights at len(h_prev), which is the batch size for a batch
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def forget_gate(h_prev, x_t, W_f, b_f):
        H = len(h_prev)
        U, V = W_f[:, :H], W_f[:, H:]
        return sigmoid(h_prev @ U.T + x_t @ V.T + b_f)
- problem: lstm-forget-gate
  bug: writes the sigmoid through tanh without halving the argument
  code: |
    import numpy as np

    def sigmoid(z):
        return (np.tanh(z) + 1) / 2

    def forget_gate(h_prev, x_t, W_f, b_f):
        if h_prev.ndim == 2:
            return np.array([forget_gate(h, x, W_f, b_f) for h, x in zip(h_prev, x_t)])
        return sigmoid(W_f @ np.r_[h_prev, x_t] + b_f)
- problem: lstm-forget-gate
  bug: works with column vectors and reshapes the (H, B) result instead of transposing it
  code: |
    import numpy as np

    def sigmoid(z):
        return 1. / (1. + np.exp(-z))

    def forget_gate(h_prev, x_t, W_f, b_f):
        u = np.vstack([np.atleast_2d(h_prev).T, np.atleast_2d(x_t).T])
        f = sigmoid(W_f @ u + b_f.reshape(-1, 1))
        return f.reshape(h_prev.shape)
- problem: lstm-full-network
  bug: keeps h in a slice of the joined buffer and records views of it, so every output uses the last
    state
  misled: It ticks history on line 16, the faulty list of views, as right, and blames the outputs with
    a formula that line 17 already implements; history's changing contents are never shown.
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        B, T, D = X.shape
        H = b_f.size
        u = np.zeros((B, H + D))
        C = np.zeros((B, H))
        history = []
        for t in range(T):
            u[:, H:] = X[:, t]
            C = sigmoid(u @ W_f.T + b_f) * C + sigmoid(u @ W_i.T + b_i) * np.tanh(u @ W_c.T + b_c)
            u[:, :H] = sigmoid(u @ W_o.T + b_o) * np.tanh(C)
            history.append(u[:, :H])
        return {"outputs": np.stack(history, axis=1) @ W_y.T + b_y,
                "final_hidden_state": history[-1],
                "final_cell_state": C}
- problem: lstm-full-network
  bug: updates h and C in one tuple assignment, so h is computed from the old cell state
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        h = C = np.zeros((X.shape[0], W_y.shape[1]))
        ys = []
        for x in X.swapaxes(0, 1):
            u = np.hstack([h, x])
            f, i, o = (sigmoid(u @ W.T + b) for W, b in [(W_f, b_f), (W_i, b_i), (W_o, b_o)])
            g = np.tanh(u @ W_c.T + b_c)
            C, h = f * C + i * g, o * np.tanh(C)
            ys.append(h @ W_y.T + b_y)
        return dict(outputs=np.array(ys).swapaxes(0, 1), final_hidden_state=h, final_cell_state=C)
- problem: lstm-full-network
  bug: runs one sequence at a time and resets only h between them; also the output bias is left out
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def lstm_forward(X, W_f, W_i, W_c, W_o, b_f, b_i, b_c, b_o, W_y, b_y):
        B, T, D = X.shape
        O, H = W_y.shape
        Y = np.zeros((B, T, O))
        lastH = np.zeros((B, H))
        lastC = np.zeros((B, H))
        c = np.zeros(H)
        for n in range(B):
            h = np.zeros(H)
            for t in range(T):
                u = np.concatenate((h, X[n][t]))
                c = c * sigmoid(W_f.dot(u) + b_f)
                c = c + sigmoid(W_i.dot(u) + b_i) * np.tanh(W_c.dot(u) + b_c)
                h = sigmoid(W_o.dot(u) + b_o) * np.tanh(c)
                Y[n][t] = W_y.dot(h)
            lastH[n] = h
            lastC[n] = c
        return {"outputs": Y, "final_hidden_state": lastH, "final_cell_state": lastC}
- problem: lstm-input-gate
  bug: fuses the two layers by stacking their rows, then separates the result by even and odd columns
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        u = np.concatenate((h_prev, x_t), -1)
        both = u @ np.concatenate((W_i, W_c)).T + np.concatenate((b_i, b_c))
        both = both.reshape(h_prev.shape + (2,))
        return {"input_gate": sigmoid(both[..., 0]), "candidate_state": np.tanh(both[..., 1])}
- problem: lstm-input-gate
  bug: joins with np.c_, which turns single vectors into columns
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def dense(u, W, b, activation):
        return activation(np.dot(u, W.T) + b)

    def input_gate(h_prev, x_t, W_i, b_i, W_c, b_c):
        u = np.c_[h_prev, x_t]
        return {"input_gate": dense(u, W_i, b_i, sigmoid),
                "candidate_state": dense(u, W_c, b_c, np.tanh)}
- problem: lstm-output-gate
  bug: the sigmoid helper is written on exp(-|z|) and never mirrored for negative z
  code: |
    import numpy as np

    def sigmoid(z):
        e = np.exp(-np.abs(z))
        return 1 / (1 + e)

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        joined = np.concatenate([h_prev, x_t], axis=h_prev.ndim - 1)
        o = sigmoid(np.einsum("...k,hk->...h", joined, W_o) + b_o)
        return {"output_gate": o, "hidden_state": o * np.tanh(C_t)}
- problem: lstm-output-gate
  bug: takes the input's weights as the last H columns instead of the last D
  code: |
    import numpy as np

    def sigmoid(z):
        return 1 / (1 + np.exp(-z))

    def output_gate(h_prev, x_t, C_t, W_o, b_o):
        n_hidden = W_o.shape[0]
        from_state = h_prev.dot(W_o[:, :n_hidden].T)
        from_input = x_t.dot(W_o[:, -n_hidden:].T)
        gate = sigmoid(from_state + from_input + b_o)
        result = {}
        result["output_gate"] = gate
        result["hidden_state"] = np.tanh(C_t) * gate
        return result
- problem: matrix-transpose
  bug: flattens the matrix and slices it with the number of rows as the step
  code: |
    def matrix_transpose(A):
        rows, cols = len(A), len(A[0])
        flat = sum(A, [])
        return [flat[j::rows] for j in range(cols)]
- problem: matrix-transpose
  bug: pops each row from its end, so the columns come out in reverse order
  code: |
    def matrix_transpose(A):
        stacks = [list(row) for row in A]
        result = []
        while stacks[0]:
            result.append([stack.pop() for stack in stacks])
        return result
- problem: matrix-transpose
  bug: the shortcut for square matrices swaps every pair twice and so returns the input
  code: |
    import numpy as np

    def matrix_transpose(A):
        M = np.array(A)
        n, m = M.shape
        if n == m:
            for i in range(n):
                for j in range(n):
                    M[i, j], M[j, i] = M[j, i], M[i, j]
            return M
        return np.array([M[:, j] for j in range(m)])
- problem: max-pool
  bug: decodes the flat argmax of a window with its height instead of its width
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        ph, pw, s = pool_param["pool_height"], pool_param["pool_width"], pool_param["stride"]
        N, C, H, W = x.shape
        out = np.empty((N, C, (H - ph) // s + 1, (W - pw) // s + 1))
        winners = {}
        for n, c, i, j in np.ndindex(out.shape):
            window = x[n, c, i * s:i * s + ph, j * s:j * s + pw]
            out[n, c, i, j] = window.max()
            r, q = divmod(window.argmax(), ph)
            winners[n, c, i, j] = (n, c, i * s + r, j * s + q)
        return out, (x.shape, winners)

    def max_pool_backward_naive(dout, cache):
        shape, winners = cache
        dx = np.zeros(shape)
        for target, source in winners.items():
            dx[source] += dout[target]
        return dx
- problem: max-pool
  bug: the backward pass adds into a reshape of a window, which is a copy unless the window is contiguous
  code: |
    import numpy as np

    def windows(x, p):
        for i, top in enumerate(range(0, x.shape[2] - p["pool_height"] + 1, p["stride"])):
            for j, left in enumerate(range(0, x.shape[3] - p["pool_width"] + 1, p["stride"])):
                yield i, j, slice(top, top + p["pool_height"]), slice(left, left + p["pool_width"])

    def max_pool_forward_naive(x, pool_param):
        spots = list(windows(x, pool_param))
        out = np.zeros(x.shape[:2] + (spots[-1][0] + 1, spots[-1][1] + 1))
        for i, j, rows, cols in spots:
            out[:, :, i, j] = x[:, :, rows, cols].max(axis=(2, 3))
        return out, (x, spots)

    def max_pool_backward_naive(dout, cache):
        x, spots = cache
        dx = np.zeros_like(x)
        for n in range(x.shape[0]):
            for c in range(x.shape[1]):
                for i, j, rows, cols in spots:
                    best = np.argmax(x[n, c, rows, cols])
                    dx[n, c, rows, cols].reshape(-1)[best] += dout[n, c, i, j]
        return dx
- problem: max-pool
  bug: keeps a running maximum over the window offsets that starts at the smallest positive float
  code: |
    import numpy as np

    def max_pool_forward_naive(x, pool_param):
        h = pool_param["pool_height"]
        w = pool_param["pool_width"]
        s = pool_param["stride"]
        H, W = x.shape[2:]
        shifts = [(..., slice(a, H - h + a + 1, s), slice(b, W - w + b + 1, s))
                  for a in range(h) for b in range(w)]
        out = np.finfo(float).tiny
        for shift in shifts:
            out = np.maximum(out, x[shift])
        return out, (x, out, shifts)

    def max_pool_backward_naive(dout, cache):
        x, out, shifts = cache
        dx = np.zeros(x.shape)
        for shift in shifts:
            dx[shift] += dout * (x[shift] == out)
        return dx
- problem: mean-median-mode
  bug: scans the sorted list for the longest run and never checks the final run
  code: |
    def mean_median_mode(x):
        s = sorted(x)
        n = len(s)
        mode, best, run = s[0], 0, 1
        for i in range(1, n):
            if s[i] == s[i - 1]:
                run += 1
            else:
                if run > best:
                    mode, best = s[i - 1], run
                run = 1
        return {"mean": sum(s) / n, "median": (s[n // 2] + s[(n - 1) // 2]) / 2, "mode": mode}
- problem: mean-median-mode
  bug: finds the median with searchsorted on cumulative counts, which gives the lower middle; also the
    mode is the largest count's index
  code: |
    import numpy as np

    def mean_median_mode(x):
        values, freq = np.unique(x, return_counts=True)
        n = freq.sum()
        mean = values @ freq / n
        median = values[np.searchsorted(freq.cumsum(), n / 2)]
        mode = freq.argmax()
        return {"mean": float(mean), "median": float(median), "mode": float(mode)}
- problem: mean-squared-error
  bug: takes the variance of the residuals, which leaves out their mean
  misled: It says errors = [-4.5] is not found, just above residuals = [4.5], so the harmless sign on
    line 4 looks like the fault; the bug is .var() on line 5.
  code: |
    import numpy as np

    def mean_squared_error(y_pred, y_true):
        residuals = np.array(y_true) - np.array(y_pred)
        return float(residuals.var())
- problem: mean-squared-error
  bug: looks up each prediction's target with list.index, so equal predictions share the first one's target
  code: |
    def mean_squared_error(y_pred, y_true):
        errors = []
        for p in y_pred:
            t = y_true[y_pred.index(p)]
            errors.append(pow(p - t, 2))
        return sum(errors) / len(errors)
- problem: metrics-f1-micro
  bug: fills the confusion matrix with a fancy-indexed +=, so repeated pairs count once
  code: |
    import numpy as np

    def f1_micro(y_true, y_pred):
        labels, codes = np.unique(y_true + y_pred, return_inverse=True)
        t, p = np.split(codes, 2)
        cm = np.zeros((len(labels), len(labels)))
        cm[t, p] += 1
        tp = np.trace(cm)
        fp = (cm.sum(axis=0) - np.diag(cm)).sum()
        fn = (cm.sum(axis=1) - np.diag(cm)).sum()
        return float(2 * tp / (2 * tp + fp + fn))
- problem: metrics-f1-micro
  bug: counts true positives as the intersection of two Counters, which ignores which sample is which
  code: |
    from collections import Counter

    def f1_micro(y_true, y_pred):
        actual, predicted = Counter(y_true), Counter(y_pred)
        tp = sum((actual & predicted).values())
        fp = sum((predicted - actual).values())
        fn = sum((actual - predicted).values())
        return 2 * tp / (2 * tp + fp + fn)
- problem: metrics-f1-micro
  bug: joins the class sets with 'or', which gives only the true classes; also precision plus recall can
    be zero
  code: |
    def f1_micro(y_true, y_pred):
        TP = FP = FN = 0
        for c in set(y_true) or set(y_pred):
            for t, p in zip(y_true, y_pred):
                TP += t == c and p == c
                FP += t != c and p == c
                FN += t == c and p != c
        precision = TP / (TP + FP)
        recall = TP / (TP + FN)
        return 2 * precision * recall / (precision + recall)
- problem: nearest-neighbours
  bug: uses argsort once as if it gave each point's rank
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.points = X
            self.classes, codes = np.unique(y, return_inverse=True)
            self.ballots = np.eye(len(self.classes))[codes]

        def compute_distances_no_loops(self, X):
            return np.linalg.norm(X[:, None, :] - self.points, axis=2)

        def predict_labels(self, dists, k=1):
            rank = dists.argsort(axis=1)
            votes = (rank < k) @ self.ballots
            return self.classes[votes.argmax(axis=1)]
- problem: nearest-neighbours
  bug: picks neighbours one by one and marks each as used with the row's maximum, so when k is N one can
    be picked twice
  code: |
    import numpy as np

    class KNearestNeighbor:
        def train(self, X, y):
            self.X_train = X
            self.y_train = y

        def compute_distances_no_loops(self, X):
            diff = X[:, np.newaxis] - self.X_train[np.newaxis]
            return np.sqrt(np.einsum("tnd,tnd->tn", diff, diff))

        def predict_labels(self, dists, k=1):
            answer = []
            for row in dists.copy():
                voters = []
                for _ in range(k):
                    j = row.argmin()
                    voters.append(self.y_train[j])
                    row[j] = row.max()
                answer.append(np.bincount(voters).argmax())
            return np.array(answer)
- problem: nearest-neighbours
  bug: takes max over (votes, label) tuples, so the largest label wins a tie; also the distances are left
    squared
  code: |
    import numpy as np
    import heapq

    class KNearestNeighbor:
        def train(self, X, y):
            self.data, self.labels = X, y.tolist()

        def compute_distances_no_loops(self, X):
            a = np.square(X).sum(1, keepdims=True)
            b = np.square(self.data).sum(1)
            return np.maximum(a + b - 2 * X @ self.data.T, 0)

        def vote(self, row, k):
            near = [label for _, label in heapq.nsmallest(k, zip(row, self.labels))]
            return max((near.count(label), label) for label in near)[-1]

        def predict_labels(self, dists, k=1):
            return [self.vote(row, k) for row in dists]
- problem: pad-sequences
  bug: pads with zip_longest and then slices, so a max_len above the longest sequence isn't reached
  code: |
    import numpy as np
    from itertools import zip_longest

    def pad_sequences(seqs, pad_value=0, max_len=None):
        columns = list(zip_longest(*seqs, fillvalue=pad_value))[:max_len]
        return np.array(columns, dtype=np.int64).reshape(len(columns), len(seqs)).T
- problem: pad-sequences
  bug: pads with zeros and then replaces every zero by pad_value, including real ids of 0
  code: |
    import numpy as np

    def pad_sequences(seqs, pad_value=0, max_len=None):
        if max_len is None:
            max_len = max(map(len, seqs), default=0)
        batch = np.zeros((len(seqs), max_len), dtype=int)
        for row, seq in zip(batch, seqs):
            kept = seq[:max_len]
            row[:len(kept)] = kept
        batch[batch == 0] = pad_value
        return batch
- problem: pca-projection
  bug: power iteration starts from all ones, which can be orthogonal to the leading direction
  code: |
    import numpy as np

    def pca_projection(X, k):
        Z = np.array(X, dtype=float)
        Z -= Z.mean(axis=0)
        C = Z.T @ Z / (len(Z) - 1)
        scores = []
        for _ in range(k):
            v = np.ones(len(C))
            for _ in range(200):
                v = C @ v
                v /= np.linalg.norm(v)
            scores.append(Z @ v)
            C = C - (v @ C @ v) * np.outer(v, v)
        return np.column_stack(scores)
- problem: pca-projection
  bug: uses the Gram matrix and scales its eigenvectors by the root of eigenvalues already divided by
    N - 1
  code: |
    import numpy as np

    def pca_projection(X, k):
        Z = np.array(X) - np.mean(X, axis=0)
        gram = Z @ Z.T / (len(X) - 1)
        lam, U = np.linalg.eigh(gram)
        top = np.argsort(-lam)[:k]
        return U[:, top] * np.sqrt(lam[top])
- problem: pca-projection
  bug: reverses the eigenvectors with np.flip and no axis, which also reverses the features
  code: |
    import numpy as np

    def pca_projection(X, k):
        X = np.asarray(X, dtype=float)
        centred = X - X.mean(0)
        _, vectors = np.linalg.eigh(np.atleast_2d(np.cov(centred.T)))
        W = np.flip(vectors)[:, :k]
        return centred.dot(W)
- problem: positional-encoding
  bug: makes the frequencies with geomspace including the end point, so the last one is 1 / base
  code: |
    import numpy as np

    def positional_encoding(seq_len, d_model, base=10000.0):
        pairs = (d_model + 1) // 2
        freqs = np.geomspace(1, 1 / base, pairs)
        angles = np.outer(range(seq_len), freqs)
        table = np.dstack([np.sin(angles), np.cos(angles)])
        return table.reshape(seq_len, -1)[:, :d_model]
- problem: positional-encoding
  bug: divides a running angle after every column by the factor meant for half a pair, so each cosine
    has its own angle
  code: |
    import math

    def positional_encoding(seq_len, d_model, base=10000.0):
        factor = base ** (1 / d_model)
        PE = []
        for pos in range(seq_len):
            angle = pos
            row = []
            for col in range(d_model):
                row.append(math.cos(angle) if col % 2 else math.sin(angle))
                angle /= factor
            PE.append(row)
        return PE
- problem: precision-recall-at-k
  bug: reads the cumulative curves at index k instead of k - 1
  code: |
    import numpy as np

    def precision_recall_at_k(recommended, relevant, k):
        hits = np.cumsum(np.isin(recommended, relevant))
        precision = hits / np.arange(1, len(hits) + 1)
        recall = hits / len(relevant)
        at = min(k, len(hits) - 1)
        return [float(precision[at]), float(recall[at])]
- problem: precision-recall-at-k
  bug: crosses found items off the set of wanted ones, and then divides by what is left of it
  code: |
    def precision_recall_at_k(recommended, relevant, k):
        wanted = set(relevant)
        hits = 0
        for item in recommended[:k]:
            if item in wanted:
                wanted.remove(item)
                hits += 1
        recall = hits / len(wanted) if wanted else 1.0
        return [hits / k, recall]
- problem: precision-recall-at-k
  bug: counts the hits with count_nonzero on the common ids, so item 0 is never a hit
  code: |
    import numpy as np

    def precision_recall_at_k(recommended, relevant, k):
        common = np.intersect1d(recommended[:k], relevant)
        return np.count_nonzero(common) / np.array([k, len(relevant)])
- problem: pytorch-beam-search
  bug: takes finished beams out of the candidates before cutting to the beam width, so ones outside the
    best few retire too
  code: |
    def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
        live = [(0.0, [start_token])]
        done = []
        for _ in range(max_len):
            grown = [(score + lp, seq + [tok])
                     for score, seq in live
                     for tok, lp in enumerate(log_probs_fn(seq))]
            grown.sort(key=lambda beam: -beam[0])
            done += [(score, seq[:-1]) for score, seq in grown if seq[-1] == end_token]
            live = [beam for beam in grown if beam[1][-1] != end_token][:beam_width]
            if not live:
                break
        return max(done + live, key=lambda beam: beam[0])[1]
- problem: pytorch-beam-search
  bug: ranks with a reversed ascending argsort, so ties go to the later beam and the higher id
  code: |
    import numpy as np

    def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
        seqs, scores = [[start_token]], [0.0]
        finished = []
        rounds = 0
        while seqs and rounds < max_len:
            table = np.array(scores)[:, None] + np.array([log_probs_fn(s) for s in seqs])
            order = np.argsort(table, axis=None, kind="stable")[::-1]
            parents, seqs, scores = seqs, [], []
            for flat in order[:beam_width].tolist():
                b, tok = divmod(flat, table.shape[1])
                if tok == end_token:
                    finished.append((table[b, tok], parents[b]))
                else:
                    seqs.append(parents[b] + [tok])
                    scores.append(table[b, tok])
            rounds += 1
        return max(finished + list(zip(scores, seqs)))[1]
- problem: pytorch-beam-search
  bug: remembers only the best retired beam with a starting score of 0, which no log-probability beats
  code: |
    import heapq

    def beam_search(log_probs_fn, start_token, end_token, beam_width, max_len):
        beams = {(start_token,): 0.0}
        best, best_score = (start_token,), 0.0
        for step in range(max_len):
            options = {}
            for seq, score in beams.items():
                for token, logp in enumerate(log_probs_fn(list(seq))):
                    options[seq + (token,)] = score + logp
            beams = {}
            for seq in heapq.nlargest(beam_width, options, key=options.get):
                if seq[-1] != end_token:
                    beams[seq] = options[seq]
                elif options[seq] > best_score:
                    best, best_score = seq[:-1], options[seq]
        if beams:
            leader = max(beams, key=beams.get)
            if len(best) == 1 or beams[leader] > best_score:
                best = leader
        return list(best)
- problem: r2-score
  bug: relies on ZeroDivisionError for constant targets, but NumPy floats give inf or NaN instead
  code: |
    import numpy as np

    def r2_score(y_true, y_pred):
        y = np.array(y_true)
        sse = np.sum((y - y_pred) ** 2)
        sst = np.sum((y - y.mean()) ** 2)
        try:
            return 1 - sse / sst
        except ZeroDivisionError:
            return 1.0 if sse == 0 else 0.0
- problem: r2-score
  bug: divides the mean squared error by statistics.variance, which is the sample variance
  misled: Says the mean target 'differs from part of line 4' and treats max(y_true) as a faulty mean;
    line 4 is the correct constant-target guard, and the bug is statistics.variance on line 7.
  code: |
    import statistics

    def r2_score(y_true, y_pred):
        if min(y_true) == max(y_true):
            return float(y_true == y_pred)
        mse = statistics.fmean((t - p) ** 2 for t, p in zip(y_true, y_pred))
        return 1 - mse / statistics.variance(y_true)
- problem: relu-activation
  bug: zeroes the negatives through argwhere used as an index, which wipes whole rows of a matrix
  code: |
    import numpy as np

    def relu(x):
        out = np.array(x, dtype=float)
        negatives = np.argwhere(out < 0)
        out[negatives] = 0
        return out
- problem: relu-activation
  bug: uses (x + |x|) // 2, so fractions are floored
  code: |
    import numpy as np

    def relu(x):
        a = np.asarray(x)
        return (a + abs(a)) // 2
- problem: remove-stopwords
  bug: collects the positions to drop and deletes them front to back, so later positions have shifted
  code: |
    def remove_stopwords(tokens, stopwords):
        kept = tokens[:]
        positions = [i for i, t in enumerate(tokens) if t in stopwords]
        for i in positions:
            del kept[i:i + 1]
        return kept
- problem: remove-stopwords
  bug: matches tokens against a regex of the stopwords whose anchors bind only to the first and last alternative
  code: |
    import re

    def remove_stopwords(tokens, stopwords):
        if len(stopwords) == 0:
            return list(tokens)
        pattern = re.compile("^" + "|".join(map(re.escape, stopwords)) + "$")
        return [t for t in tokens if not pattern.match(t)]
- problem: remove-stopwords
  bug: uses dropwhile as if it were a filter, so only leading stopwords go
  code: |
    import itertools

    def remove_stopwords(tokens, stopwords):
        banned = frozenset(stopwords)
        return list(itertools.dropwhile(lambda word: word in banned, tokens))
- problem: resnet-batch-norm
  bug: runs each mode as a list of steps, and the list for 'pre' has each ReLU before its BN
  code: |
    import numpy as np

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        def bn(g, b):
            return lambda z: (z - z.mean(0)) / np.sqrt(z.var(0) + 1e-5) * g + b

        def lin(W):
            return lambda z: z @ np.array(W)

        x = np.array(x)
        relu = lambda z: np.maximum(z, 0)
        skip = lambda z: z + x
        plans = {
            "post": [lin(W1), bn(gamma1, beta1), relu, lin(W2), bn(gamma2, beta2), skip, relu],
            "pre": [relu, bn(gamma1, beta1), lin(W1), relu, bn(gamma2, beta2), lin(W2), skip],
        }
        y = x
        for layer in plans[mode]:
            y = layer(y)
        return {"output": y, "mode": mode}
- problem: resnet-batch-norm
  bug: the BN helper centres its argument in place, so in 'pre' mode the shortcut adds the centred x
  code: |
    import numpy as np

    def normalise(z, gamma, beta):
        z -= z.mean(axis=0)
        return gamma * (z / np.sqrt((z * z).mean(axis=0) + 1e-5)) + beta

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        x = np.array(x, dtype=float)
        if mode == "pre":
            h = normalise(x, gamma1, beta1).clip(0) @ W1
            y = normalise(h, gamma2, beta2).clip(0) @ W2 + x
        else:
            h = normalise(x @ W1, gamma1, beta1).clip(0)
            y = (normalise(h @ W2, gamma2, beta2) + x).clip(0)
        return {"output": y, "mode": mode}
- problem: resnet-batch-norm
  bug: folds BN into a scale and a shift and doesn't scale the mean; also eps is written 10e-5
  code: |
    import numpy as np

    EPS = 10e-5

    def BN(Z, g, b):
        scale = np.array(g) / np.sqrt(np.var(Z, axis=0) + EPS)
        shift = np.array(b) - np.mean(Z, axis=0)
        return Z * scale + shift

    def batch_norm_block(x, W1, W2, gamma1, beta1, gamma2, beta2, mode):
        X = np.array(x)
        if mode == "post":
            H = np.fmax(BN(np.dot(X, W1), gamma1, beta1), 0)
            Y = np.fmax(X + BN(np.dot(H, W2), gamma2, beta2), 0)
        elif mode == "pre":
            H = np.dot(np.fmax(BN(X, gamma1, beta1), 0), W1)
            Y = X + np.dot(np.fmax(BN(H, gamma2, beta2), 0), W2)
        return {"output": Y.tolist(), "mode": mode}
- problem: resnet-bottleneck
  bug: stands in np.ones for the missing projection instead of the identity
  code: |
    import numpy as np

    def bottleneck_block(x, W1, W2, W3, Ws):
        x = np.asarray(x)
        C = x.shape[1]
        if Ws is None:
            Ws = np.ones((C, C))
        narrow = np.clip(x @ W1, 0, np.inf)
        middle = np.clip(narrow @ W2, 0, np.inf)
        return np.clip(x @ Ws + middle @ W3, 0, np.inf)
- problem: resnet-bottleneck
  bug: the conditional expression takes in the whole sum, so with a projection the residual is dropped
  code: |
    import numpy as np

    def relu(z):
        return z * (z > 0)

    def bottleneck_block(x, W1, W2, W3, Ws):
        x, W1, W2, W3 = map(np.array, (x, W1, W2, W3))
        F = relu(relu(x @ W1) @ W2) @ W3
        return relu(F + x if Ws is None else x @ np.array(Ws))
- problem: resnet-conv-block
  bug: the hand-written product's accumulator is reset per row rather than per entry
  code: |
    def matmul(A, B):
        out = []
        for i in range(len(A)):
            row = []
            acc = 0.0
            for j in range(len(B[0])):
                for k in range(len(B)):
                    acc += A[i][k] * B[k][j]
                row.append(acc)
            out.append(row)
        return out

    def conv_block(x, W1, W2, Ws):
        hidden = [[max(v, 0.0) for v in row] for row in matmul(x, W1)]
        main = matmul(hidden, W2)
        side = matmul(x, Ws)
        return [[max(a + b, 0.0) for a, b in zip(r, s)] for r, s in zip(main, side)]
- problem: resnet-conv-block
  bug: fuses both paths into one product, with the activations and weights stacked in opposite orders
  code: |
    import numpy as np

    def conv_block(x, W1, W2, Ws):
        hidden = np.maximum(np.matmul(x, W1), 0)
        features = np.hstack([x, hidden])
        weights = np.vstack([W2, Ws])
        return np.maximum(features @ weights, 0)
- problem: resnet-full-network
  bug: the shared block helper projects only when the shapes differ
  code: |
    import numpy as np

    def relu(t):
        return np.where(t > 0, t, 0.0)

    def block(t, Wa, Wb, proj=None):
        res = relu(t @ Wa) @ Wb
        if res.shape != t.shape:
            t = t @ proj
        return relu(t + res)

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        t = relu(np.array(x) @ conv1)
        t = block(t, W1_b1, W2_b1)
        t = block(t, W1_b2, W2_b2, Ws_b2)
        return t @ fc
- problem: resnet-full-network
  bug: saves the identity once before the loop over blocks, so the second shortcut reads the stem's output
  code: |
    import numpy as np

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        out = np.maximum(0, np.dot(x, conv1))
        identity = out
        stages = [(W1_b1, W2_b1, np.identity(len(W1_b1))), (W1_b2, W2_b2, Ws_b2)]
        for first, second, shortcut in stages:
            out = np.maximum(0, out.dot(first)).dot(second)
            out = np.maximum(0, out + identity.dot(shortcut))
        return out.dot(fc)
- problem: resnet-full-network
  bug: uses np.matrix and writes the ReLU as z * (z > 0), which is a matrix product there
  code: |
    import numpy as np

    def relu(z):
        return z * (z > 0)

    def resnet_forward(x, conv1, W1_b1, W2_b1, W1_b2, W2_b2, Ws_b2, fc):
        M = np.matrix
        a = relu(M(x) * M(conv1))
        b = relu(a + relu(a * M(W1_b1)) * M(W2_b1))
        c = relu(b * M(Ws_b2) + relu(b * M(W1_b2)) * M(W2_b2))
        return np.asarray(c * M(fc))
- problem: resnet-identity-block
  bug: adds the input and the residual as lists, which concatenates them
  code: |
    def layer(W, v):
        return [sum(w * a for w, a in zip(row, v)) for row in W]

    def relu(v):
        return [a if a > 0 else 0.0 for a in v]

    def identity_block(x, W1, W2):
        y = []
        for sample in x:
            residual = layer(W2, relu(layer(W1, sample)))
            y.append(relu(sample + residual))
        return y
- problem: resnet-identity-block
  bug: transposes a weight only when the shapes demand it, so square weights are left as they are
  code: |
    import numpy as np

    def apply(a, W):
        W = np.array(W)
        if a.shape[1] != W.shape[0]:
            W = W.T
        return a @ W

    def identity_block(x, W1, W2):
        x = np.array(x)
        F = apply(np.maximum(apply(x, W1), 0), W2)
        return np.maximum(x + F, 0)
- problem: resnet-skip-connection
  bug: multi_dot is given the Jacobians alone, and it fails when there is only one
  code: |
    import numpy as np

    def compute_gradient_without_skip(gradients_F, x):
        return x @ np.linalg.multi_dot(gradients_F)

    def compute_gradient_with_skip(gradients_F, x):
        I = np.eye(x.size)
        return compute_gradient_without_skip([I + J for J in gradients_F], x)
- problem: resnet-skip-connection
  bug: updates the gradient entry by entry in place, so later entries see the new earlier ones
  code: |
    import numpy as np

    def compute_gradient_with_skip(gradients_F, x):
        g = x.copy()
        for J in gradients_F:
            for j in range(len(g)):
                g[j] += np.dot(g, J[:, j])
        return g

    def compute_gradient_without_skip(gradients_F, x):
        g = x.copy()
        for J in gradients_F:
            g = np.array([np.dot(g, J[:, j]) for j in range(len(g))])
        return g
- problem: resnet-skip-connection
  bug: sets the diagonal to 1 instead of adding 1 to it; also the plain chain has the vector on the right
  code: |
    import numpy as np
    from functools import reduce

    def plus_identity(J):
        K = J.copy()
        np.fill_diagonal(K, 1)
        return K

    def compute_gradient_with_skip(gradients_F, x):
        return reduce(np.dot, map(plus_identity, gradients_F), x)

    def compute_gradient_without_skip(gradients_F, x):
        return reduce(np.dot, gradients_F).dot(x)
- problem: rmsprop-optimizer
  bug: squares the gradient with np.dot, which gives one sum for all the weights
  code: |
    import numpy as np

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        w, g, s = np.array([w, g, s])
        s = beta * s + (1 - beta) * np.dot(g, g)
        return w - lr * g * (s + eps) ** -0.5, s
- problem: rmsprop-optimizer
  bug: the new averages are a map iterator, used up by the weight update, so an empty list is returned
    for s
  misled: First says result[0] must be a float64 array and advises np.asarray, but the statement allows
    a list and result[0] is right; only the empty result[1] is wrong.
  code: |
    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        avg = map(lambda si, gi: beta * si + (1 - beta) * gi ** 2, s, g)
        new_w = map(lambda wi, gi, si: wi - lr * gi / (si + eps) ** 0.5, w, g, avg)
        return list(new_w), list(avg)
- problem: rmsprop-optimizer
  bug: writes the average as a move towards g squared, by the share beta instead of 1 - beta
  code: |
    import numpy as np

    def lerp(start, end, share):
        return start + share * (end - start)

    def rmsprop_step(w, g, s, lr=0.001, beta=0.9, eps=1e-08):
        g = np.asarray(g)
        mean_sq = lerp(np.asarray(s), g ** 2, beta)
        rms = np.sqrt(mean_sq + eps)
        return (np.asarray(w) - lr * g / rms, mean_sq)
- problem: rnn-bptt
  bug: treats both inputs as one joined layer, with the state first, but splits the gradients at D
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        H, D = W_xh.shape
        dz = dh_next * (1 - h_t) * (1 + h_t)
        v = np.hstack([h_prev, x_t])
        W = np.hstack([W_hh, W_xh])
        dh_prev, dx = np.hsplit(dz @ W, [D])
        dW_hh, dW_xh = np.hsplit(dz.T @ v, [D])
        return dict(dh_prev=dh_prev, dx=dx, dW_hh=dW_hh, dW_xh=dW_xh, db_h=np.ones(len(dz)) @ dz)
- problem: rnn-bptt
  bug: leaves the output of an einsum implicit, so its letters are sorted and dW_xh comes out transposed
  code: |
    import numpy as np

    def bptt_single_step(dh_next, h_t, h_prev, x_t, W_hh, W_xh):
        delta = dh_next - dh_next * np.square(h_t)
        grads = {}
        grads["dh_prev"] = np.einsum("bh,hk", delta, W_hh)
        grads["dx"] = np.einsum("bh,hd", delta, W_xh)
        grads["dW_hh"] = np.einsum("bh,bk", delta, h_prev)
        grads["dW_xh"] = np.einsum("bh,bd", delta, x_t)
        grads["db_h"] = np.einsum("bh->h", delta)
        return grads
- problem: rnn-cell
  bug: writes each new unit into the copy of the state that the next unit reads
  code: |
    import math

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        h = h_prev.copy()
        for n in range(h.shape[0]):
            for unit in range(h.shape[1]):
                z = b_h[unit] + sum(W_xh[unit] * x_t[n]) + sum(W_hh[unit] * h[n])
                h[n, unit] = math.tanh(z)
        return h
- problem: rnn-cell
  bug: computes with the samples as columns and adds the bias before transposing back, along the batch
    axis
  code: |
    import numpy as np

    def rnn_cell(x_t, h_prev, W_xh, W_hh, b_h):
        Z = W_xh @ x_t.T + W_hh @ h_prev.T + b_h
        return np.tanh(Z).T
- problem: rnn-forward-sequence
  bug: precomputes the input terms with the bias and then adds the bias again in the loop
  code: |
    import numpy as np

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        states = X @ W_xh.T + b_h
        h = h_0
        for t in range(X.shape[1]):
            h = np.tanh(states[:, t] + h @ W_hh.T + b_h)
            states[:, t] = h
        return {"hidden_states": states, "final_hidden_state": h}
- problem: rnn-forward-sequence
  bug: accumulate is given no initial state, so the first input stands in for it and h_0 is never used
  code: |
    import numpy as np
    from itertools import accumulate

    def rnn_forward(X, h_0, W_xh, W_hh, b_h):
        def step(h, drive):
            return np.tanh(drive + h.dot(W_hh.T))

        drives = [X[:, t].dot(W_xh.T) + b_h for t in range(X.shape[1])]
        hs = list(accumulate(drives, step))
        return {"hidden_states": np.stack(hs, 1), "final_hidden_state": hs[-1]}
- problem: rnn-full-network
  bug: keeps T + 1 states with h_0 first and reads the outputs from the first T of them
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        T = X.shape[1]
        h = {0: h_0}
        for t in range(1, T + 1):
            h[t] = np.tanh(X[:, t - 1] @ W_xh.T + h[t - 1] @ W_hh.T + b_h)
        y = [h[t] @ W_hy.T + b_y for t in range(T)]
        return {"outputs": np.stack(y, axis=1), "final_hidden_state": h[T]}
- problem: rnn-full-network
  bug: joins the steps with dstack and reshapes to (B, T, O), which mixes time and outputs
  code: |
    import numpy as np

    def linear(a, W, b=0):
        return np.inner(a, W) + b

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        batch, steps, _ = X.shape
        state, scores = h_0, []
        for t in range(steps):
            state = np.tanh(linear(X[:, t, :], W_xh, b_h) + linear(state, W_hh))
            scores.append(linear(state, W_hy, b_y))
        return {"outputs": np.dstack(scores).reshape(batch, steps, -1), "final_hidden_state": state}
- problem: rnn-full-network
  bug: drops the time axis of each slice with squeeze, which also drops an input axis of length 1; also
    W_hh isn't transposed
  code: |
    import numpy as np

    def vanilla_rnn(X, h_0, W_xh, W_hh, W_hy, b_h, b_y):
        h = h_0
        outputs = np.empty((X.shape[0], 0, b_y.size))
        for chunk in np.split(X, X.shape[1], axis=1):
            x = chunk.squeeze()
            h = np.tanh(np.matmul(x, W_xh.T) + np.matmul(h, W_hh) + b_h)
            y = np.matmul(h, W_hy.T) + b_y
            outputs = np.append(outputs, y[:, None, :], axis=1)
        return {"outputs": outputs, "final_hidden_state": h}
- problem: rnn-hidden-state
  bug: repeats one zero row with np.repeat along axis 0 of a 1-D array, which stays flat
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        one_state = np.zeros(hidden_dim)
        return np.repeat(one_state, batch_size, axis=0)
- problem: rnn-hidden-state
  bug: np.full with the fill value 0 gives an integer array
  code: |
    import numpy as np

    def init_hidden(batch_size, hidden_dim):
        shape = batch_size, hidden_dim
        return np.full(shape, fill_value=0)
- problem: rnn-vanishing-gradients
  bug: takes the powers through logarithms, so a zero matrix gives NaN for the first bound
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        s = np.linalg.svd(W_hh, compute_uv=False)[0]
        return np.exp(np.arange(T) * np.log(s))
- problem: rnn-vanishing-gradients
  bug: takes the spectral norm of each power of the matrix instead of the powers of its norm
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        product = np.identity(len(W_hh))
        bounds = []
        while len(bounds) < T:
            bounds.append(float(np.linalg.norm(product, 2)))
            product = product @ W_hh
        return bounds
- problem: rnn-vanishing-gradients
  bug: forms the Gram matrix with * instead of @; also the cumulative product starts at s
  code: |
    import numpy as np

    def compute_gradient_norm_decay(T, W_hh):
        gram = W_hh.T * W_hh
        s = np.sqrt(np.abs(np.linalg.eigvalsh(gram)).max())
        return np.cumprod([s] * T)
- problem: sigmoid
  bug: catches the overflow of math.exp but returns 1 for it, though it happens for very negative numbers
  code: |
    import math

    def sigmoid(x):
        if isinstance(x, list):
            return [sigmoid(item) for item in x]
        try:
            return 1 / (1 + math.exp(-x))
        except OverflowError:
            return 1.0
- problem: sigmoid
  bug: blends the two stable branches by multiplying with masks, so the unused branch's NaN gets through
  code: |
    import numpy as np

    def sigmoid(x):
        z = np.array(x, dtype=float)
        upper = 1 / (1 + np.exp(-z))
        lower = np.exp(z) / (1 + np.exp(z))
        return (z >= 0) * upper + (z < 0) * lower
- problem: sigmoid
  bug: fills an array in two masked halves, above and below zero, and leaves exact zeros at 0
  code: |
    import numpy as np

    def sigmoid(x):
        x = np.asarray(x, dtype=float)
        y = np.zeros(x.shape)
        pos, neg = x > 0, x < 0
        y[pos] = 1 / (1 + np.exp(-x[pos]))
        y[neg] = 1 - 1 / (1 + np.exp(x[neg]))
        return y
- problem: softmax
  bug: stabilises by subtracting each row's mean, which still overflows when a row is spread widely
  code: |
    import numpy as np

    def softmax(x):
        scores = np.array(x, dtype=float).T
        weights = np.exp(scores - scores.mean(axis=0))
        return (weights / weights.sum(axis=0)).T
- problem: softmax
  bug: normalises the list in place, recomputing the sum after each entry has changed
  code: |
    from math import exp

    def softmax(x):
        if isinstance(x[0], list):
            return list(map(softmax, x))
        top = max(x)
        e = [exp(v - top) for v in x]
        for i in range(len(e)):
            e[i] = e[i] / sum(e)
        return e
- problem: t-test-one-sample
  bug: Welford's update multiplies the old deviation by itself rather than by the new one
  code: |
    import math

    def t_test_one_sample(x, mu0):
        n, mean, m2 = 0, 0.0, 0.0
        for value in x:
            n += 1
            delta = value - mean
            mean += delta / n
            m2 += delta * delta
        return (mean - mu0) / math.sqrt(m2 / (n - 1) / n)
- problem: t-test-one-sample
  bug: shifts the sample by mu0 and takes the sum of squares about the claim instead of about the mean
  code: |
    import numpy as np

    def t_test_one_sample(x, mu0):
        d = np.array(x) - mu0
        n = d.size
        s = np.linalg.norm(d) / np.sqrt(n - 1)
        return float(np.sqrt(n) * d.mean() / s)
- problem: tanh-activation
  bug: uses expm1 for the numerator but keeps + 1 in the denominator, where it needs + 2
  code: |
    import numpy as np

    def tanh(x):
        t = np.expm1(2 * np.array(x, dtype=float))
        return t / (t + 1)
- problem: tanh-activation
  bug: doubles the list with 2 * x before it is an array, which repeats it
  code: |
    import numpy as np

    def tanh(x):
        e2x = np.exp(2 * x)
        return 1 - 2 / (e2x + 1)
- problem: td-value-update
  bug: scales the entry down first and then reads the next state's value from the changed table
  code: |
    import numpy as np

    def td_value_update(V, s, r, s_next, alpha, gamma):
        table = np.array(V)
        table[s] *= 1 - alpha
        table[s] += alpha * (r + gamma * table[s_next])
        return table
- problem: td-value-update
  bug: picks the entry to change by its value rather than its index, so equal entries all change
  code: |
    def td_value_update(V, s, r, s_next, alpha, gamma):
        old = V[s]
        new = old + alpha * (r + gamma * V[s_next] - old)
        return [new if v == old else v for v in V]
- problem: transformers-encoder-block
  bug: the loop over the two sublayers always adds the block's input as the residual
  code: |
    import numpy as np

    def layer_norm(t, g, b):
        return g * (t - t.mean(-1, keepdims=True)) / np.sqrt(t.var(-1, keepdims=True) + 1e-6) + b

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        def attend(t):
            heads = []
            for q, k, v in zip(*(np.split(t @ W, num_heads, axis=-1) for W in (W_q, W_k, W_v))):
                e = np.exp(q @ k.swapaxes(1, 2) / np.sqrt(q.shape[-1]))
                heads.append(e / e.sum(-1, keepdims=True) @ v)
            return np.concatenate(heads, -1) @ W_o

        def ffn(t):
            return np.maximum(t @ W1 + b1, 0) @ W2 + b2

        out = x
        for sublayer, g, b in [(attend, gamma1, beta1), (ffn, gamma2, beta2)]:
            out = layer_norm(x + sublayer(out), g, b)
        return out
- problem: transformers-encoder-block
  bug: flattens batch and sequence into one axis for the whole block, so sequences attend to each other
  code: |
    import numpy as np

    def norm(rows, gamma, beta):
        centred = rows - rows.mean(axis=1)[:, None]
        return centred / np.sqrt((centred ** 2).mean(axis=1) + 1e-6)[:, None] * gamma + beta

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        B, S, D = x.shape
        d = D // num_heads
        rows = x.reshape(B * S, D)
        mixed = rows.copy()
        for start in range(0, D, d):
            cols = slice(start, start + d)
            weights = np.exp((rows @ W_q[:, cols]) @ (rows @ W_k[:, cols]).T / d ** 0.5)
            weights /= weights.sum(axis=1)[:, None]
            mixed += weights @ rows @ W_v[:, cols] @ W_o[cols]
        y = norm(mixed, gamma1, beta1)
        z = norm(y + (y @ W1 + b1).clip(0) @ W2 + b2, gamma2, beta2)
        return z.reshape(B, S, D)
- problem: transformers-encoder-block
  bug: the fused qkv projection is reshaped with the head axis before the q/k/v axis; also LN adds eps
    to the deviation
  code: |
    import numpy as np

    def ln(a):
        return (a - a.mean(2, keepdims=True)) / (a.std(2, keepdims=True) + 1e-6)

    def encoder_block(x, W_q, W_k, W_v, W_o, W1, b1, W2, b2, gamma1, beta1, gamma2, beta2, num_heads):
        B, S, D = x.shape
        qkv = x @ np.hstack([W_q, W_k, W_v])
        q, k, v = qkv.reshape(B, S, num_heads, 3, -1).transpose(3, 0, 2, 1, 4)
        logits = q @ k.transpose(0, 1, 3, 2) * q.shape[-1] ** -0.5
        attn = np.exp(logits - logits.max(3, keepdims=True))
        attn = attn / attn.sum(3, keepdims=True)
        context = (attn @ v).transpose(0, 2, 1, 3).reshape(B, S, D)
        y = gamma1 * ln(x + context @ W_o) + beta1
        hidden = np.maximum(0, y @ W1 + b1)
        return gamma2 * ln(y + hidden @ W2 + b2) + beta2
- problem: transformers-feed-forward
  bug: sums the hidden units one at a time and adds b2 once for every unit
  code: |
    import numpy as np

    def feed_forward(x, W1, b1, W2, b2):
        out = np.zeros_like(x)
        for w_in, bias, w_out in zip(W1.T, b1, W2):
            activation = np.maximum(x @ w_in + bias, 0)
            out += activation[..., None] * w_out + b2
        return out
- problem: transformers-feed-forward
  bug: makes the ReLU's mask from the product before the bias is added
  code: |
    import numpy as np

    def feed_forward(x, W1, b1, W2, b2):
        proj = np.tensordot(x, W1, axes=1)
        active = proj > 0
        hidden = (proj + b1) * active
        return np.tensordot(hidden, W2, axes=1) + b2
- problem: transformers-layer-normalization
  bug: moves the features to the front with .T, where gamma and beta then broadcast along the wrong axis
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        t = x.T
        t = (t - t.mean(axis=0)) / np.sqrt(t.var(axis=0) + eps)
        return (gamma * t + beta).T
- problem: transformers-layer-normalization
  bug: floors the variance at eps instead of adding eps
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        def one_vector(v):
            spread = max(np.var(v), eps)
            return (v - np.mean(v)) / spread ** 0.5 * gamma + beta

        return np.apply_along_axis(one_vector, -1, x)
- problem: transformers-layer-normalization
  bug: normalises with the vector's length times root D, without scaling eps by D
  code: |
    import numpy as np

    def layer_norm(x, gamma, beta, eps=1e-06):
        D = gamma.shape[0]
        c = x - np.sum(x, axis=-1, keepdims=True) / D
        length = np.sqrt(np.sum(c * c, axis=-1, keepdims=True) + eps)
        return beta + gamma * np.sqrt(D) * c / length
- problem: transformers-multi-head-attention
  bug: the einsum that mixes the values repeats the query letter, so the weights just sum to 1 and each
    position keeps its own value
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        B, S, D = Q.shape
        shape = (B, S, num_heads, D // num_heads)
        q, k, v = (Q @ W_q).reshape(shape), (K @ W_k).reshape(shape), (V @ W_v).reshape(shape)
        energy = np.exp(np.einsum("bqhd,bkhd->bhqk", q, k) / np.sqrt(shape[-1]))
        attention = energy / energy.sum(axis=3, keepdims=True)
        out = np.einsum("bhqk,bqhd->bqhd", attention, v)
        return out.reshape(B, S, D) @ W_o
- problem: transformers-multi-head-attention
  bug: folds the heads into the batch axis head-first but unfolds them batch-first
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        B, S, D = Q.shape

        def fold(t):
            return np.concatenate(np.split(t, num_heads, axis=2), axis=0)

        q, k, v = fold(Q @ W_q), fold(K @ W_k), fold(V @ W_v)
        s = q @ k.transpose(0, 2, 1) / np.sqrt(D / num_heads)
        p = np.exp(s - s.max(axis=2, keepdims=True))
        o = (p @ v) / p.sum(axis=2, keepdims=True)
        o = o.reshape(B, num_heads, S, -1).transpose(0, 2, 1, 3).reshape(B, S, D)
        return o @ W_o
- problem: transformers-multi-head-attention
  bug: guards the softmax's denominator with 1e-9 without subtracting the maximum, so rows of very negative
    scores lose their weight
  code: |
    import numpy as np

    def multi_head_attention(Q, K, V, W_q, W_k, W_v, W_o, num_heads):
        result = np.zeros(Q.shape)
        size = Q.shape[2] // num_heads
        for b in range(Q.shape[0]):
            queries, keys, values = Q[b].dot(W_q), K[b].dot(W_k), V[b].dot(W_v)
            for h in range(num_heads):
                lo, hi = h * size, (h + 1) * size
                for i in range(Q.shape[1]):
                    w = np.exp(keys[:, lo:hi].dot(queries[i, lo:hi]) / np.sqrt(size))
                    w = w / (w.sum() + 1e-9)
                    result[b, i, lo:hi] = w.dot(values[:, lo:hi])
        return result.dot(W_o)
- problem: transformers-tokenization
  bug: joins the texts with no separator, so the last word of one fuses with the first of the next
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.specials = ["<PAD>", "<UNK>", "<BOS>", "<EOS>"]
            self.pad_token, self.unk_token, self.bos_token, self.eos_token = self.specials

        def build_vocab(self, texts):
            corpus = "".join(texts).lower()
            self.id_to_word = dict(enumerate(self.specials + sorted(set(corpus.split()))))
            self.word_to_id = {w: i for i, w in self.id_to_word.items()}
            self.vocab_size = len(self.id_to_word)

        def encode(self, text):
            return [self.word_to_id.get(w, 1) for w in text.lower().split()]

        def decode(self, ids):
            return " ".join(self.id_to_word.get(i, self.unk_token) for i in ids)
- problem: transformers-tokenization
  bug: word_to_id is a defaultdict, so encoding an unknown word adds it to the vocabulary
  code: |
    from collections import defaultdict

    class SimpleTokenizer:
        def __init__(self):
            self.pad_token = "<PAD>"
            self.unk_token = "<UNK>"
            self.bos_token = "<BOS>"
            self.eos_token = "<EOS>"
            self.word_to_id = defaultdict(lambda: 1)
            self.id_to_word = {}
            self.vocab_size = 0

        def _add(self, word):
            self.word_to_id[word] = self.vocab_size
            self.id_to_word[self.vocab_size] = word
            self.vocab_size += 1

        def build_vocab(self, texts):
            for token in (self.pad_token, self.unk_token, self.bos_token, self.eos_token):
                self._add(token)
            for word in sorted({w for t in texts for w in t.lower().split()}):
                self._add(word)

        def encode(self, text):
            return [self.word_to_id[w] for w in text.lower().split()]

        def decode(self, ids):
            return " ".join([self.id_to_word[i] if i in self.id_to_word else "<UNK>" for i in ids])
- problem: transformers-tokenization
  bug: sorts the words before lower-casing them; also decode leaves a trailing space
  code: |
    class SimpleTokenizer:
        def __init__(self):
            self.pad_token = '<PAD>'
            self.unk_token = '<UNK>'
            self.bos_token = '<BOS>'
            self.eos_token = '<EOS>'

        def build_vocab(self, texts):
            seen = []
            for t in texts:
                seen += t.split()
            seen.sort()
            words = [self.pad_token, self.unk_token, self.bos_token, self.eos_token]
            for w in seen:
                if w.lower() not in words:
                    words.append(w.lower())
            self.vocab_size = len(words)
            self.word_to_id = dict(zip(words, range(len(words))))
            self.id_to_word = dict(zip(range(len(words)), words))

        def encode(self, text):
            ids = []
            for w in text.lower().split():
                ids.append(self.word_to_id.get(w, self.word_to_id[self.unk_token]))
            return ids

        def decode(self, ids):
            s = ''
            for i in ids:
                s += self.id_to_word.get(i, self.unk_token) + ' '
            return s
- problem: two-layer-net
  bug: the backward loop over layers masks with the activations >= 0, which is true everywhere after a
    ReLU
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.reg = reg
            self.params = {}
            dims = [input_dim, hidden_dim, num_classes]
            for l in (1, 2):
                self.params[f"W{l}"] = np.random.normal(0, weight_scale, (dims[l - 1], dims[l]))
                self.params[f"b{l}"] = np.zeros(dims[l])

        def loss(self, X, y=None):
            p = self.params
            acts = [X, np.maximum(X @ p["W1"] + p["b1"], 0)]
            scores = acts[1] @ p["W2"] + p["b2"]
            if y is None:
                return scores
            probs = np.exp(scores) / np.exp(scores).sum(1, keepdims=True)
            Y = np.eye(scores.shape[1])[y]
            loss = -np.log((probs * Y).sum(1)).mean()
            delta = (probs - Y) / len(X)
            grads = {}
            for l in (2, 1):
                W, a = p[f"W{l}"], acts[l - 1]
                loss += self.reg / 2 * np.sum(W ** 2)
                grads[f"W{l}"] = a.T @ delta + self.reg * W
                grads[f"b{l}"] = delta.sum(0)
                delta = delta @ W.T * (a >= 0)
            return loss, grads
- problem: two-layer-net
  bug: starts the gradients from the penalty and then averages everything over the batch, so the penalty's
    gradient is divided by N
  code: |
    import numpy as np

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.params = {
                "W1": weight_scale * np.random.randn(input_dim, hidden_dim),
                "b1": np.zeros(hidden_dim),
                "W2": weight_scale * np.random.randn(hidden_dim, num_classes),
                "b2": np.zeros(num_classes),
            }
            self.reg = reg

        def loss(self, X, y=None):
            W1, b1, W2, b2 = [self.params[k] for k in ("W1", "b1", "W2", "b2")]
            hidden = np.maximum(0, X.dot(W1) + b1)
            scores = hidden.dot(W2) + b2
            if y is None:
                return scores
            N = len(y)
            grads = {"W1": self.reg * W1, "b1": 0 * b1, "W2": self.reg * W2, "b2": 0 * b2}
            nll = 0.0
            for i in range(N):
                p = np.exp(scores[i] - scores[i].max())
                p /= p.sum()
                nll -= np.log(p[y[i]])
                p[y[i]] -= 1
                back = W2.dot(p) * (hidden[i] > 0)
                grads["W2"] += np.outer(hidden[i], p)
                grads["b2"] += p
                grads["W1"] += np.outer(X[i], back)
                grads["b1"] += back
            penalty = 0.5 * self.reg * ((W1 * W1).sum() + (W2 * W2).sum())
            return nll / N + penalty, {k: g / N for k, g in grads.items()}
- problem: two-layer-net
  bug: the penalty uses norm(W, 2), which for a matrix is the spectral norm
  code: |
    import numpy as np
    from numpy.linalg import norm

    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            rng = np.random.default_rng()
            self.reg = reg
            self.params = dict(W1=rng.normal(scale=weight_scale, size=(input_dim, hidden_dim)),
                               W2=rng.normal(scale=weight_scale, size=(hidden_dim, num_classes)),
                               b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))

        def loss(self, X, y=None):
            W1, W2 = self.params["W1"], self.params["W2"]
            z1 = X @ W1 + self.params["b1"]
            a1 = z1.clip(min=0)
            z2 = a1 @ W2 + self.params["b2"]
            if y is None:
                return z2
            m = X.shape[0]
            lse = np.log(np.exp(z2).sum(axis=1))
            J = np.mean(lse - z2[range(m), y]) + self.reg / 2 * (norm(W1, 2) ** 2 + norm(W2, 2) ** 2)
            d2 = np.exp(z2 - lse[:, None])
            d2[range(m), y] -= 1
            d2 /= m
            d1 = np.where(z1 > 0, d2 @ W2.T, 0)
            return J, dict(W1=X.T @ d1 + self.reg * W1, b1=d1.sum(axis=0),
                           W2=a1.T @ d2 + self.reg * W2, b2=d2.sum(axis=0))
- problem: vae-decoder
  bug: negates only the product inside the exponential, so the bias has the wrong sign
  code: |
    import numpy as np

    def vae_decoder(z, W_dec, b_dec):
        return 1 / (1 + np.exp(-z @ W_dec + b_dec))
- problem: vae-decoder
  bug: starts from np.resize of the bias to (D, B) and transposes it, which scrambles the bias across
    the batch
  misled: Names the product z @ W_dec as the step not reached, but the loop accumulates it correctly;
    the bug is the scrambled bias on line 5, and the report's text never mentions the bias.
  code: |
    import numpy as np

    def vae_decoder(z, W_dec, b_dec):
        B, D = len(z), len(b_dec)
        logits = np.resize(b_dec, (D, B)).T
        for l in range(W_dec.shape[0]):
            logits = logits + np.outer(z[:, l], W_dec[l])
        odds = np.exp(logits)
        return odds / (odds + 1)
- problem: vae-elbo-loss
  bug: divides the Frobenius norm by B before squaring it
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        B = x.shape[0]
        recon = (np.linalg.norm(x - reconstruction) / B) ** 2
        kl = np.sum(mu ** 2 + np.expm1(log_var) - log_var) / (2 * B)
        return {"total_loss": recon + kl, "reconstruction_loss": recon, "kl_loss": kl}
- problem: vae-elbo-loss
  bug: zips features and latents in one loop, which stops at the shorter of the two
  code: |
    import math

    def vae_loss(x, reconstruction, mu, log_var):
        R = KL = 0.0
        n = len(x)
        for i in range(n):
            for a, b, m, v in zip(x[i], reconstruction[i], mu[i], log_var[i]):
                R += (a - b) ** 2 / n
                KL += 0.5 * (m * m + math.exp(v) - 1 - v) / n
        return {"total_loss": R + KL, "reconstruction_loss": R, "kl_loss": KL}
- problem: vae-elbo-loss
  bug: keeps one per-sample term as a column, so the total is built on a B by B grid and summed over it
  code: |
    import numpy as np

    def vae_loss(x, reconstruction, mu, log_var):
        n = len(x)
        rec = np.square(reconstruction - x).sum(axis=1, keepdims=True)
        kld = -0.5 * (1 + log_var - mu * mu - np.exp(log_var)).sum(axis=1)
        terms = {"total_loss": rec + kld, "reconstruction_loss": rec, "kl_loss": kld}
        return {name: float(t.sum() / n) for name, t in terms.items()}
- problem: vae-encoder
  bug: both outputs start as the same array from a chained assignment and are added to in place
  code: |
    import numpy as np

    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        mu = log_var = np.zeros((x.shape[0], b_mu.shape[0]))
        mu += x @ W_mu
        mu += b_mu
        log_var += x @ W_logvar
        log_var += b_logvar
        return {"mu": mu, "log_var": log_var}
- problem: vae-encoder
  bug: runs both heads as one layer and splits the result in two along the default axis, the batch
  code: |
    import numpy as np

    def vae_encoder(x, W_mu, b_mu, W_logvar, b_logvar):
        W = np.column_stack((W_mu, W_logvar))
        b = np.append(b_mu, b_logvar)
        mu, log_var = np.array_split(x.dot(W) + b, 2)
        return dict(mu=mu, log_var=log_var)
- problem: vae-full-network
  bug: halves the log-variance in place for the deviation, so the halved value is returned
  code: |
    import numpy as np

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        out = {"mu": x @ W_mu + b_mu, "log_var": x @ W_logvar + b_logvar}
        log_std = out["log_var"]
        log_std /= 2
        out["z"] = out["mu"] + epsilon * np.exp(log_std)
        out["reconstruction"] = 1 / (1 + np.exp(-(out["z"] @ W_dec + b_dec)))
        return out
- problem: vae-full-network
  bug: zips the key names with the values in a different order, so z and the reconstruction swap
  code: |
    import numpy as np

    KEYS = ("reconstruction", "mu", "log_var", "z")

    def affine(a, W, b):
        return np.dot(a, W) + b

    def vae_forward(x, epsilon, W_mu, b_mu, W_logvar, b_logvar, W_dec, b_dec):
        m = affine(x, W_mu, b_mu)
        v = affine(x, W_logvar, b_logvar)
        code = m + np.sqrt(np.exp(v)) * epsilon
        image = np.exp(-np.logaddexp(0, -affine(code, W_dec, b_dec)))
        return dict(zip(KEYS, (code, m, v, image)))
- problem: vae-kl-divergence
  bug: uses the multivariate formula but takes k, the dimension, from the batch axis
  code: |
    import numpy as np

    def kl_divergence(mu, log_var):
        k = len(mu)
        trace = np.exp(log_var).sum(axis=1)
        mahalanobis = (mu * mu).sum(axis=1)
        log_det = log_var.sum(axis=1)
        return float(np.mean(trace + mahalanobis - k - log_det) / 2)
- problem: vae-kl-divergence
  bug: converts to sigma and keeps log(sigma) inside the halved bracket
  code: |
    from math import exp, log

    def kl_one(m, sigma):
        return (m ** 2 + sigma ** 2 - 1 - log(sigma)) / 2

    def kl_divergence(mu, log_var):
        per_sample = [sum(kl_one(m, exp(v / 2)) for m, v in zip(ms, vs)) for ms, vs in zip(mu, log_var)]
        return sum(per_sample) / len(per_sample)
- problem: vae-reparameterization
  bug: writes the deviation as e ** v / 2, which halves the variance instead of the exponent
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        sigma = np.e ** log_var / 2
        return mu + sigma * epsilon
- problem: vae-reparameterization
  bug: adds a 1e-8 guard to the variance that it names epsilon, shadowing the noise
  code: |
    import numpy as np

    def reparameterize(mu, log_var, epsilon):
        epsilon = 1e-8
        variance = np.exp(log_var)
        std = np.sqrt(variance + epsilon)
        z = mu + std * epsilon
        return z
- problem: value-iteration-step
  bug: picks the best action by its expected next value alone and then adds that action's reward
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        future = gamma * np.dot(transitions, values)
        R = np.array(rewards)
        policy = future.argmax(axis=1)
        states = np.arange(len(values))
        return R[states, policy] + future[states, policy]
- problem: value-iteration-step
  bug: tests the best value so far for truth, so a best value of exactly 0 is replaced by a worse one
  code: |
    def value_iteration_step(values, transitions, rewards, gamma):
        updated = []
        for moves, payoffs in zip(transitions, rewards):
            best = None
            for probs, payoff in zip(moves, payoffs):
                q = payoff + gamma * sum(p * v for p, v in zip(probs, values))
                if not best or q > best:
                    best = q
            updated.append(best)
        return updated
- problem: value-iteration-step
  bug: broadcasts the values along the current state rather than the next; also the reward is discounted
    too
  code: |
    import numpy as np

    def value_iteration_step(values, transitions, rewards, gamma):
        P = np.array(transitions)
        V = np.array(values).reshape(-1, 1, 1)
        R = np.array(rewards)[:, :, np.newaxis]
        Q = np.sum(P * gamma * (R + V), axis=2)
        return np.amax(Q, axis=1)
- problem: vit-class-token
  bug: appends the token and rolls it to the front without an axis, so the flattened array shifts by one
    number
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        tokens = np.tile(cls_token, (len(patches), 1, 1))
        return np.roll(np.append(patches, tokens, axis=1), 1)
- problem: vit-class-token
  bug: np.pad is given the width (1, 0) for every axis, not only the sequence axis
  code: |
    import numpy as np

    def prepend_class_token(patches, cls_token):
        out = np.pad(patches, (1, 0))
        out[:, 0, -patches.shape[2]:] = cls_token[0, 0]
        return out
- problem: vit-encoder-block
  bug: the GELU constant is written sqrt(2) / pi
  code: |
    import numpy as np

    C = np.sqrt(2) / np.pi

    def gelu(u):
        return u / (1 + np.exp(-2 * C * (u + 0.044715 * u ** 3)))

    def LN(t):
        t = t - t.mean(-1)[..., None]
        return t / np.sqrt(t.var(-1) + 1e-6)[..., None]

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        n = LN(x)
        y = x
        for q, k, v, o in zip(np.hsplit(Wq, num_heads), np.hsplit(Wk, num_heads),
                              np.hsplit(Wv, num_heads), np.vsplit(Wo, num_heads)):
            a = np.exp(n @ q @ (n @ k).swapaxes(1, 2) / np.sqrt(len(o)))
            y = y + (a / a.sum(-1)[..., None]) @ n @ v @ o
        return y + gelu(LN(y) @ W1) @ W2
- problem: vit-encoder-block
  bug: adds each head's result to x inside the loop and normalises again there, so later heads see earlier
    heads' output
  code: |
    import numpy as np

    def standardise(t):
        mean = np.mean(t, axis=2, keepdims=True)
        var = np.var(t, axis=2, keepdims=True)
        return (t - mean) / np.sqrt(var + 1e-6)

    def head(t, Wq, Wk, Wv):
        scores = np.einsum("bid,bjd->bij", t @ Wq, t @ Wk) / Wq.shape[1] ** 0.5
        weights = np.exp(scores - scores.max(axis=2, keepdims=True))
        return weights / weights.sum(axis=2, keepdims=True) @ (t @ Wv)

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        for idx in np.arange(x.shape[2]).reshape(num_heads, -1):
            x = x + head(standardise(x), Wq[:, idx], Wk[:, idx], Wv[:, idx]) @ Wo[idx]
        u = standardise(x) @ W1
        u = 0.5 * u * (1 + np.tanh((2 / np.pi) ** 0.5 * (u + 0.044715 * u ** 3)))
        return x + u @ W2
- problem: vit-encoder-block
  bug: keeps the head axis last and takes the softmax over it; also the scores are scaled by the root
    of the number of heads
  code: |
    import numpy as np

    def vit_encoder_block(x, num_heads, Wq, Wk, Wv, Wo, W1, W2):
        ln = lambda a: (a - a.mean(-1, keepdims=True)) * (a.var(-1, keepdims=True) + 1e-6) ** -0.5
        B, N, D = x.shape
        q, k, v = [(ln(x) @ W).reshape(B, N, num_heads, -1) for W in (Wq, Wk, Wv)]
        s = (q[:, :, None] * k[:, None, :]).sum(-1) / np.sqrt(q.shape[2])
        p = np.exp(s)
        p /= p.sum(-1, keepdims=True)
        y = x + (p[..., None] * v[:, None]).sum(2).reshape(B, N, D) @ Wo
        h = ln(y) @ W1
        g = h / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * h * (1 + 0.044715 * h * h)))
        return y + g @ W2
- problem: vit-full-network
  bug: adds the patch bias to the whole sequence, so the class token gets it too
  code: |
    import numpy as np

    def ln(t):
        return (t - t.mean(-1, keepdims=True)) / np.sqrt(t.var(-1, keepdims=True) + 1e-6)

    def block(x, heads, Wq, Wk, Wv, Wo, W1, W2):
        q, k, v = (np.stack(np.split(ln(x) @ W, heads, -1)) for W in (Wq, Wk, Wv))
        a = np.exp(q @ k.swapaxes(-1, -2) / np.sqrt(q.shape[-1]))
        x = x + np.concatenate(a / a.sum(-1, keepdims=True) @ v, -1) @ Wo
        u = ln(x) @ W1
        return x + 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3))) @ W2

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        B, H, W, _ = image.shape
        P = patch_size
        tokens = [np.repeat(cls_token[0], B, axis=0)]
        for r in range(H // P):
            for c in range(W // P):
                tokens.append(image[:, r * P:(r + 1) * P, c * P:(c + 1) * P].reshape(B, -1) @ W_patch)
        x = np.stack(tokens, axis=1) + patch_bias + pos_embed
        for weights in encoder_weights:
            x = block(x, num_heads, **weights)
        return ln(x[:, 0]) @ W_head
- problem: vit-full-network
  bug: saves work by updating only the class token in every block, so later blocks read stale patches
  code: |
    import numpy as np

    def normalise(t):
        c = t - t.mean(axis=-1, keepdims=True)
        return c / np.sqrt((c * c).mean(axis=-1, keepdims=True) + 1e-6)

    def gelu(u):
        return 0.5 * u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3)))

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        P = patch_size
        logits = []
        for img in image:
            rows, cols = img.shape[0] // P, img.shape[1] // P
            grid = img[:rows * P, :cols * P].reshape(rows, P, cols, P, -1).swapaxes(1, 2)
            seq = np.vstack([cls_token[0], grid.reshape(rows * cols, -1) @ W_patch + patch_bias]) + pos_embed[0]
            for w in encoder_weights:
                n = normalise(seq)
                q = (n[:1] @ w["Wq"]).reshape(-1, num_heads, seq.shape[1] // num_heads)
                k = (n @ w["Wk"]).reshape(len(n), num_heads, -1)
                v = (n @ w["Wv"]).reshape(len(n), num_heads, -1)
                a = np.exp(np.einsum("ihd,jhd->ihj", q, k) / np.sqrt(k.shape[2]))
                a /= a.sum(axis=2, keepdims=True)
                seq[:1] += np.einsum("ihj,jhd->ihd", a, v).reshape(len(q), -1) @ w["Wo"]
                seq[:1] += gelu(normalise(seq[:1]) @ w["W1"]) @ w["W2"]
            logits.append(normalise(seq[0]) @ W_head)
        return np.array(logits)
- problem: vit-full-network
  bug: crops the leftovers with a negative remainder, which empties an axis that has none when the other
    has some
  code: |
    import numpy as np

    def layer_norm(x):
        return (x - np.mean(x, -1, keepdims=True)) / np.sqrt(np.var(x, -1, keepdims=True) + 1e-6)

    def patchify(image, p):
        b, h, w, c = image.shape
        if h % p or w % p:
            image = image[:, :-(h % p), :-(w % p)]
        tiles = image.reshape(b, h // p, p, w // p, p, c)
        return tiles.transpose(0, 1, 3, 2, 4, 5).reshape(b, -1, p * p * c)

    def attention(x, w, n_heads):
        b, n, d = x.shape
        q, k, v = [(x @ w[key]).reshape(b, n, n_heads, -1).swapaxes(1, 2) for key in ("Wq", "Wk", "Wv")]
        e = np.exp(q @ k.swapaxes(2, 3) / np.sqrt(d // n_heads))
        return (e @ v / e.sum(3, keepdims=True)).swapaxes(1, 2).reshape(b, n, d) @ w["Wo"]

    def mlp(x, w):
        u = x @ w["W1"]
        return (u * (1 + np.tanh(np.sqrt(2 / np.pi) * (u + 0.044715 * u ** 3))) / 2) @ w["W2"]

    def vit_forward(image, patch_size, num_heads, W_patch, patch_bias, cls_token, pos_embed, encoder_weights, W_head):
        x = patchify(image, patch_size) @ W_patch + patch_bias
        x = np.insert(x, 0, cls_token[0, 0], axis=1) + pos_embed
        for w in encoder_weights:
            x = x + attention(layer_norm(x), w, num_heads)
            x = x + mlp(layer_norm(x), w)
        return layer_norm(x)[:, 0] @ W_head
- problem: vit-mlp-head
  bug: applies the normalisation after the product, subtracting the mean without passing it through W_head
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        t = encoder_output[:, 0]
        mean = t.mean(axis=1, keepdims=True)
        inv_std = 1 / np.sqrt(t.var(axis=1, keepdims=True) + 1e-6)
        return (t @ W_head - mean) * inv_std
- problem: vit-mlp-head
  bug: indexes with [:][0], which takes the first image rather than each image's first token
  code: |
    import numpy as np

    def classification_head(encoder_output, W_head):
        logits = []
        for token in encoder_output[:][0]:
            z = (token - token.mean()) / (token.var() + 1e-6) ** 0.5
            logits.append(z.dot(W_head))
        return np.vstack(logits)
- problem: vit-patch-embedding
  bug: gathers each in-patch offset with a strided slice of the uncropped image, so leftovers make the
    slices unequal
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        P = patch_size
        planes = [image[:, i::P, j::P, :] for i in range(P) for j in range(P)]
        patches = np.concatenate(planes, axis=-1)
        return patches.reshape(len(image), -1, W_proj.shape[0]) @ W_proj + bias
- problem: vit-patch-embedding
  bug: numbers the patches with row * rows + col instead of row * cols + col
  code: |
    import numpy as np

    def patch_embed(image, patch_size, W_proj, bias):
        B, H, W, C = image.shape
        nRows = H // patch_size
        nCols = W // patch_size
        kernel = W_proj.reshape(patch_size, patch_size, C, -1)
        out = np.zeros((B, nRows * nCols, len(bias)))
        for r in range(nRows):
            for c in range(nCols):
                top, left = r * patch_size, c * patch_size
                tile = image[:, top:top + patch_size, left:left + patch_size]
                out[:, r * nRows + c] = np.tensordot(tile, kernel, 3) + bias
        return out
- problem: vit-patch-embedding
  bug: sliding_window_view puts the window axes after the channels, so patches are flattened channel first
  code: |
    import numpy as np
    from numpy.lib.stride_tricks import sliding_window_view

    def patch_embed(image, patch_size, W_proj, bias):
        view = sliding_window_view(image, (patch_size, patch_size), axis=(1, 2))
        tiles = view[:, ::patch_size, ::patch_size]
        flat = tiles.reshape(image.shape[0], -1, len(W_proj))
        return np.dot(flat, W_proj) + bias
- problem: vit-position-embedding
  bug: zips the batch with pos_embed, whose first axis has length 1, so only the first image gets positions
  code: |
    def add_position_embedding(patches, pos_embed):
        out = patches.copy()
        for image, positions in zip(out, pos_embed):
            image += positions
        return out
- problem: vit-position-embedding
  bug: expands the table with repeat and no axis, so each number is repeated in place
  code: |
    import numpy as np

    def add_position_embedding(patches, pos_embed):
        B = patches.shape[0]
        expanded = pos_embed.repeat(B).reshape(patches.shape)
        return np.add(patches, expanded)
- problem: word-count-dict
  bug: merges the sentences' Counters with |, which keeps the largest count instead of the sum
  code: |
    from collections import Counter

    def word_count_dict(sentences):
        total = Counter()
        for sentence in sentences:
            total |= Counter(sentence)
        return dict(total)
- problem: word-count-dict
  bug: joins the tokens into one text and counts with str.count, which also finds them inside other words
  code: |
    def word_count_dict(sentences):
        words = [w for sentence in sentences for w in sentence]
        text = " ".join(words)
        return {w: text.count(w) for w in set(words)}
- problem: word-count-dict
  bug: flattens with reduce and no start value, which fails when there are no sentences
  code: |
    import operator
    from functools import reduce

    def word_count_dict(sentences):
        counts = {}
        for token in reduce(operator.add, sentences):
            counts.setdefault(token, 0)
            counts[token] += 1
        return counts
- problem: zscore-standardization
  bug: np.divide with where= writes into the centred array, so slices counted as constant keep their centred
    values
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        A = np.array(X, dtype=float)
        sd = A.std(axis=axis, keepdims=True)
        A -= A.mean(axis=axis, keepdims=True)
        return np.divide(A, sd, out=A, where=sd > eps)
- problem: zscore-standardization
  bug: compares the variance rather than the deviation with eps; also the columns aren't transposed back
  code: |
    def scale(values, eps):
        n = len(values)
        mean = sum(values) / n
        var = sum((v - mean) ** 2 for v in values) / n
        if var <= eps:
            return [0.0] * n
        return [(v - mean) / var ** 0.5 for v in values]

    def zscore_standardize(X, axis=0, eps=1e-12):
        if not isinstance(X[0], list):
            return scale(X, eps)
        slices = X if axis == 1 else zip(*X)
        return [scale(s, eps) for s in slices]
- problem: zscore-standardization
  bug: gets the variance as the mean square minus the squared mean, whose rounding can go negative and
    give NaN for a constant slice
  code: |
    import numpy as np

    def zscore_standardize(X, axis=0, eps=1e-12):
        X = np.asarray(X, dtype=float)
        m1 = np.mean(X, axis, keepdims=True)
        m2 = np.mean(X ** 2, axis, keepdims=True)
        sigma = np.sqrt(m2 - m1 ** 2)
        sigma[sigma <= eps] = np.inf
        return (X - m1) / sigma
