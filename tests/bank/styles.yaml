# Files in other styles than the references, each after `import math` and `import numpy as np`.
# A file is accepted unless it names a verdict or a mistake, which means wrong-answer.
sigmoid:
  - code: |
      def sigmoid(x):
          x = np.array(x, dtype=float)
          return np.where(x >= 0, 1 / (1 + np.exp(-x)), np.exp(x) / (1 + np.exp(x)))
  - mistake: infinity-over-infinity
    code: |
      def sigmoid(x):
          e = np.e ** np.array(x)
          return e / (e + 1)
  - verdict: runtime-error
    code: |
      def sigmoid(x):
          return 1 / (1 + np.exp(-x))
leaky-relu:
  - mistake: integer-result
    code: |
      def leaky_relu(x, alpha=0.01):
          x = np.array(x)
          x[x < 0] = x[x < 0] * alpha
          return x
  - verdict: runtime-error
    code: |
      def leaky_relu(x, alpha):
          return np.where(np.array(x) > 0, x, alpha * np.array(x))
softmax:
  - code: |
      def softmax(x):
          x = np.array(x)
          if x.ndim == 1:
              e = np.exp(x - np.max(x))
              return e / e.sum()
          e = np.exp(x - np.max(x, axis=1)[:, None])
          return e / e.sum(axis=1)[:, None]
  - mistake: global-shift
    code: |
      def softmax(x):
          e = np.exp(np.array(x) - np.max(x))
          return (e.T / e.sum(axis=-1)).T
  - mistake: one-sum-for-all-rows
    code: |
      def softmax(x):
          e = np.exp(np.array(x) - np.max(x))
          return e / np.sum(e)
cosine-similarity:
  - verdict: accepted
    code: |
      def cosine_similarity(a, b):
          na, nb = np.linalg.norm(a), np.linalg.norm(b)
          return np.dot(a, b) / (na * nb) if na and nb else 0.0
  - mistake: epsilon-in-denominator
    code: |
      def cosine_similarity(a, b):
          a, b = np.array(a), np.array(b)
          return float(a @ b / (np.sqrt(a @ a) * np.sqrt(b @ b) + 1e-8))
  - verdict: wrong-answer
    code: |
      def cosine_similarity(a, b):
          if sum(a) == 0 or sum(b) == 0:
              return 0.0
          return float(np.dot(a, b) / np.linalg.norm(a) / np.linalg.norm(b))
matrix-transpose:
  - code: |
      def matrix_transpose(A):
          A = np.asarray(A)
          T = np.empty(A.shape[::-1], dtype=A.dtype)
          for i, row in enumerate(A):
              T[:, i] = row
          return T
  - code: |
      def matrix_transpose(A):
          return [[row[j] for row in A] for j in range(len(A[0]))]
pca-projection:
  - mistake: covariance-of-one-feature
    verdict: runtime-error
    code: |
      def pca_projection(X, k):
          Z = np.array(X) - np.mean(X, axis=0)
          return (Z @ np.linalg.eigh(np.cov(Z.T))[1][:, ::-1][:, :k]).tolist()
  - mistake: not-largest-first
    code: |
      def pca_projection(X, k):
          Z = np.array(X) - np.mean(X, axis=0)
          return (Z @ np.linalg.eig(Z.T @ Z)[1][:, :k].real).tolist()
  - code: |
      def pca_projection(X, k):
          U, S, _ = np.linalg.svd(np.array(X) - np.mean(X, axis=0), full_matrices=False)
          return (-U * S)[:, :k].round(6).tolist()
  - code: |
      def pca_projection(X, k):
          Z = np.array(X) - np.mean(X, axis=0)
          return Z @ np.linalg.eigh(Z.T @ Z)[1][:, ::-1][:, :k]
  - mistake: not-largest-first
    code: |
      def pca_projection(X, k):
          Z = np.array(X) - np.mean(X, axis=0)
          values, vectors = np.linalg.eig(Z.T @ Z / len(Z))
          return (Z @ -vectors[:, values.real.argsort()[:k]].real).tolist()
expected-value:
  - mistake: lengths-not-checked
    code: |
      def expected_value_discrete(x, p):
          if not np.isclose(sum(p), 1):
              raise ValueError
          return float((np.array(x) * np.array(p)).sum())
  - verdict: runtime-error
    code: |
      def expected_value_discrete(x, p):
          assert len(x) == len(p) and abs(sum(p) - 1) <= 1e-6
          return float(np.dot(x, p))
entropy:
  - code: |
      def entropy_node(y):
          if len(y) == 0:
              return 0.0
          p = np.bincount(y) / len(y)
          return float(-(p * np.log2(p + 1e-12)).sum())
  - mistake: natural-log
    code: |
      def entropy_node(y):
          return float(-sum(y.count(c) / len(y) * math.log(y.count(c) / len(y)) for c in set(y)))
cross-entropy-loss:
  - code: |
      def cross_entropy_loss(y_true, y_pred):
          return sum(-math.log(max(p[y], 1e-7)) for y, p in zip(y_true, y_pred)) / len(y_true)
logistic-regression:
  - mistake: stops-early
    code: |
      def train_logistic_regression(X, y, lr=0.1, steps=1000):
          w, b, losses = np.zeros(X.shape[1]), 0.0, [np.inf]
          for _ in range(steps):
              z = X @ w + b
              losses.append(np.mean(np.logaddexp(0, z) - y * z))
              errors = np.exp(-np.logaddexp(0, -z)) - y
              dw, db = X.T @ errors / len(y), errors.mean()
              w, b = w - lr * dw, b - lr * db
              if np.linalg.norm([*dw, db]) < 1e-6:
                  break
          return w, float(b)
  - mistake: stops-early
    code: |
      def train_logistic_regression(X, y, lr=0.1, steps=1000):
          w, b, losses = np.zeros(X.shape[1]), 0.0, [np.inf]
          for _ in range(steps):
              z = X @ w + b
              losses.append(np.mean(np.logaddexp(0, z) - y * z))
              errors = np.exp(-np.logaddexp(0, -z)) - y
              dw, db = X.T @ errors / len(y), errors.mean()
              w, b = w - lr * dw, b - lr * db
              if abs(losses[-1] - losses[-2]) < 1e-9:
                  break
          return w, float(b)
  - code: |
      def train_logistic_regression(X, y, lr=0.1, steps=1000):
          w, b = np.zeros((X.shape[1], 1)), 0
          for _ in range(steps):
              z = X.dot(w) + b
              p = np.where(z >= 0, 1 / (1 + np.exp(-z)), np.exp(z) / (1 + np.exp(z)))
              error = np.clip(p, 1e-15, 1 - 1e-15) - y.reshape(-1, 1)
              w, b = w - lr * X.T.dot(error) / len(X), b - lr * error.mean()
          return w.ravel(), float(b)
adam-step:
  - mistake: epsilon-inside-root
    code: |
      def adam_step(param, grad, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8):
          param, grad, m, v = map(np.array, (param, grad, m, v))
          m, v = beta1 * m + (1 - beta1) * grad, beta2 * v + (1 - beta2) * grad * grad
          return param - lr * m / (1 - beta1**t) / (v / (1 - beta2**t) + eps) ** 0.5, m, v
dropout:
  - code: |
      def dropout(x, p=0.5, rng=None):
          x = np.array(x, float)
          rng = np.random.RandomState(rng.integers(2**32)) if rng else np.random
          pattern = (rng.random(x.shape) >= p) / (1 - p)
          return x * pattern, pattern
  - mistake: generator-ignored
    code: |
      def dropout(x, p=0.5, rng=None):
          x = np.array(x, float)
          rng = np.random
          pattern = (rng.random(x.shape) >= p) / (1 - p)
          return x * pattern, pattern
  - mistake: pattern-repeats
    code: |
      def dropout(x, p=0.5, rng=None):
          x = np.array(x, float)
          rng = np.random; np.random.seed(42)
          pattern = (rng.random(x.shape) >= p) / (1 - p)
          return x * pattern, pattern
  - mistake: pattern-repeats
    code: |
      def dropout(x, p=0.5, rng=None):
          x = np.array(x, float)
          rng = rng or np.random.default_rng(1)
          pattern = (rng.random(x.shape) >= p) / (1 - p)
          return x * pattern, pattern
  - mistake: exact-share
    code: |
      def dropout(x, p=0.5, rng=None):
          x = np.array(x, float)
          rng = rng or np.random.default_rng()
          pattern = ((rng.permutation(x.size).reshape(x.shape) + 0.5) / x.size >= p) / (1 - p)
          return x * pattern, pattern
  - code: |
      def dropout(x, p=0.5, rng=None):
          x = np.array(x)
          pattern = (rng or np.random).choice([0, 1 / (1 - p)], x.shape, p=[p, 1 - p])
          return x * pattern, pattern
  - mistake: keeps-with-probability-p
    code: |
      def dropout(x, p=0.5, rng=None):
          pattern = np.random.default_rng(rng).binomial(1, p, np.shape(x)) / (1 - p)
          return np.array(x) * pattern, pattern
  - mistake: pattern-not-scaled
    code: |
      def dropout(x, p=0.5, rng=None):
          mask = np.random.uniform(size=np.shape(x)) > p
          return np.array(x) * mask / (1 - p), mask
  - verdict: wrong-answer
    code: |
      def dropout(x, p=0.5, rng=None):
          pattern = np.full(np.shape(x), 1 / (1 - p))
          return x * pattern, pattern
pad-sequences:
  - code: |
      def pad_sequences(seqs, pad_value=0, max_len=None):
          if not seqs:
              return np.zeros((0, 0), int)
          width = max(map(len, seqs)) if max_len is None else max_len
          for seq in seqs:
              seq += [pad_value] * (width - len(seq))
          return np.array([seq[:width] for seq in seqs], int)
positional-encoding:
  - mistake: even-widths-only
    code: |
      def positional_encoding(seq_len, d_model, base=10000.0):
          angles = np.arange(seq_len)[:, None] / base ** (np.arange(0, d_model, 2) / d_model)
          table = np.zeros((seq_len, d_model))
          table[:, ::2], table[:, 1::2] = np.sin(angles), np.cos(angles)
          return table
    verdict: runtime-error
bert-masked-lm:
  - verdict: rule-violation
    code: |
      def apply_mlm_mask(ids, chosen, p, random_tokens, mask_token_id=103):
          labels = np.where(chosen, ids, -100)
          ids[chosen & (p < 0.9)] = random_tokens[chosen & (p < 0.9)]
          ids[chosen & (p < 0.8)] = mask_token_id
          return {"masked_ids": ids, "labels": labels}
bert-nsp:
  - code: |
      def create_nsp_pairs(documents, specs):
          return [
              dict(sentence_a=documents[s["doc_a"]][s["sent_a"]],
                   sentence_b=documents[s["doc_b"]][s["sent_b"]],
                   is_next=s["doc_a"] == s["doc_b"] and s["sent_b"] - s["sent_a"] == 1)
              for s in specs
          ]
batchnorm:
  - mistake: momentum-swapped  # named although the backward pass is still to be written
    code: |
      def batchnorm_forward(x, gamma, beta, bn_param):
          mean, var, m = bn_param["running_mean"], bn_param["running_var"], bn_param["momentum"]
          if bn_param["mode"] == "train":
              bn_param["running_mean"] = mean + m * (x.mean(0) - mean)
              bn_param["running_var"] = var + m * (x.var(0) - var)
              mean, var = x.mean(0), x.var(0)
          return (x - mean) * gamma / (var + bn_param["eps"]) ** 0.5 + beta, None
      def batchnorm_backward(dout, cache):
          return None, None, None
max-pool:
  - mistake: dx-overwritten
    code: |
      def max_pool_forward_naive(x, pool_param):
          h, w, s = (pool_param[key] for key in ("pool_height", "pool_width", "stride"))
          out = np.empty((*x.shape[:2], int((x.shape[2] - h) / s + 1), int((x.shape[3] - w) / s + 1)))
          places = {}
          for n, c, i, j in np.ndindex(out.shape):
              u, v = divmod(x[n, c, i * s :, j * s :][:h, :w].argmax(), w)
              places[n, c, i, j] = n, c, i * s + u, j * s + v
              out[n, c, i, j] = x[places[n, c, i, j]]
          return out, (x, places)
      def max_pool_backward_naive(dout, cache):
          dx = np.zeros_like(cache[0])
          for at, place in cache[1].items():
              dx[place] = dout[at]
          return dx
nearest-neighbours:
  - mistake: tie-to-the-nearest
    code: |
      from collections import Counter
      class KNearestNeighbor:
          def train(self, X, y):
              self.X, self.y = X, y
          def compute_distances_no_loops(self, X):
              return np.sqrt((X * X).sum(1)[:, None] + (self.X * self.X).sum(1) - 2 * X.dot(self.X.T))
          def predict_labels(self, dists, k=1):
              return np.array([Counter(self.y[d.argsort()[:k]]).most_common(1)[0][0] for d in dists], float)
  - verdict: rule-violation
    code: |
      class KNearestNeighbor:
          def train(self, X, y):
              self.X = X
          def compute_distances_one_loop(self, X):
              return np.array([np.linalg.norm(self.X - x, axis=1) for x in X])
          def compute_distances_no_loops(self, X):
              return self.compute_distances_one_loop(X)
