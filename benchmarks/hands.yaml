# Ways to write each step of six problems, all written by a model. The more usual come first.
# `$step` is one of that step's ways, and «a|b» is a or b. A way that starts with ! is a slip.
softmax:
  code: |
    def softmax(x):
        $convert
        $body
  convert:
    - x = np.«array|asarray»(x«, dtype=float||, dtype=np.float64»)
    - x = np.array(x).astype(«float|np.float64»)
  body:
    - |
      shifted = x - $top
      e = np.exp(shifted)
      total = $total
      return e / total
    - |
      if «x.ndim|len(x.shape)» == 1:
          e = np.exp(x - np.max(x))
          return e / np.sum(e)
      e = np.exp(x - np.max(x, axis=1«, keepdims=True)|)[:, None]|).reshape(-1, 1)»)
      return e / np.sum(e, axis=1«, keepdims=True)|)[:, None]|).reshape(-1, 1)»
    - |
      rows = «np.atleast_2d(x)|x.reshape(-1, x.shape[-1])»
      out = np.«zeros_like(rows)|zeros(rows.shape)|empty_like(rows)»
      for i in range(len(rows)):
          e = np.exp(rows[i] - «np.max|max»(rows[i]))
          out[i] = e / «np.sum|sum»(e)
      return out.reshape(x.shape)
    - |
      shifted = x - $top
      return np.exp(shifted - np.log(np.sum(np.exp(shifted), axis=-1, keepdims=True)))
  top:
    - np.«max|amax»(x, axis=-1, keepdims=True)
    - np.max(x, axis=-1)[..., «None|np.newaxis»]
    - np.expand_dims(np.max(x, axis=-1), -1)
    - "!np.max(x)"
  total:
    - np.sum(e, axis=-1, keepdims=True)
    - np.sum(e, axis=-1)[..., «None|np.newaxis»]
    - "!np.sum(e«|, axis=0»)"

bert-fine-tuning:
  code: |
    def bert_fine_tuning_step(hidden_states, labels, classifier_W, classifier_b, learning_rate):
        $size
        $pool
        $logits
        $probs
        $loss
        $delta
        $gradients
        $update
  size:
    - n = len(«hidden_states|labels»)
    - n, «_, _|length, width» = hidden_states.shape
    - n = labels.size
  pool:
    - cls = hidden_states[:, 0«, :|»]
    - cls = np.«array|stack»([«row[0] for row in hidden_states|hidden_states[i][0] for i in range(n)»])
    - "!cls = «np.mean(hidden_states, axis=1)|hidden_states[:, -1]»"
  logits:
    - logits = cls @ classifier_W + classifier_b
    - |
      logits = cls @ classifier_W
      logits = logits + classifier_b
    - logits = np.einsum("«bd,dc->bc|ij,jk->ik|nh,hc->nc»", cls, classifier_W) + classifier_b
  probs:
    - |
      shifted = logits - np.max(logits, axis=«1|-1», keepdims=True)
      e = np.exp(shifted)
      total = np.sum(e, axis=«1|-1», keepdims=True)
      probs = e / total
    - |
      top = np.max(logits, axis=1)«[:, None]|.reshape(-1, 1)|[:, np.newaxis]|.reshape(n, 1)»
      shifted = logits - top
      probs = np.exp(shifted)
      total = np.sum(probs, axis=1)«[:, None]|.reshape(-1, 1)|[:, np.newaxis]|.reshape(n, 1)»
      probs = probs / total
    - |
      shifted = logits - np.max(logits, axis=«1|-1», keepdims=True)
      total = np.sum(np.exp(shifted), axis=«1|-1», keepdims=True)
      probs = np.exp(shifted - np.log(total))
    - |
      shifted = np.«zeros_like(logits)|zeros(logits.shape)|empty_like(logits)»
      for i in range(n):
          shifted[i] = logits[i] - «np.max|max»(logits[i])
      total = np.sum(np.exp(shifted), axis=1, keepdims=True)
      probs = np.exp(shifted) / total
  loss:
    - |
      logp = shifted - np.log(total)
      picked = logp[«np.arange|range»(n), labels]
      loss = «-np.mean(picked)|-np.sum(picked) / n|np.mean(-picked)»
    - loss = -np.mean(np.log(probs[np.arange(n), labels]«| + 1e-12| + 1e-15| + 1e-9»))
    - |
      loss = 0
      for i in range(n):
          loss = loss «+ (np.log(total[i, 0]) - shifted[i, labels[i]])|- (shifted[i][labels[i]] - np.log(total[i][0]))»
      loss = loss / n
    - loss = np.mean(np.log(total«.ravel()|[:, 0]|.flatten()») - shifted[np.arange(n), labels])
    - "!loss = -np.«sum(np.log|mean(np.log2»(probs[np.arange(n), labels]))"
  delta:
    - |
      delta = «probs.copy()|probs|np.copy(probs)»
      delta[«np.arange|range»(n), labels] -= 1
      delta = delta / n
    - |
      $onehot
      delta = «(probs - onehot) / n|1 / n * (probs - onehot)»
    - |
      delta = «probs.copy()|np.array(probs)»
      for i, label in enumerate(labels):
          delta[i«, |][»label] -= 1
      delta = delta / n
    - |
      !$onehot
      delta = «probs - onehot|(onehot - probs) / n|(probs - onehot) / probs.size»
  onehot:
    - |
      onehot = np.«zeros_like(probs)|zeros(probs.shape)|zeros((n, len(classifier_b)))»
      onehot[np.arange(n), labels] = 1
    - onehot = np.«eye|identity»(«classifier_W.shape[1]|len(classifier_b)|logits.shape[1]»)[labels]
    - onehot = labels[:, None] == np.arange(«probs.shape[1]|len(classifier_b)»)
  gradients:
    - |
      dW = cls.T @ delta
      db = np.sum(delta, axis=0)
    - |
      dW = np.einsum("«bd,bc->dc|ij,ik->jk»", cls, delta)
      db = np.sum(delta, «axis=0|0»)
    - |
      dW = np.«zeros_like(classifier_W)|zeros(classifier_W.shape)»
      db = np.«zeros_like(classifier_b)|zeros(len(classifier_b))»
      for i in range(n):
          dW += np.outer(cls[i], delta[i])
          db += delta[i]
  update:
    - |
      W = classifier_W - «learning_rate * dW|dW * learning_rate»
      b = classifier_b - learning_rate * db
      $answer
  answer:
    - 'return {"new_classifier_W": W, "new_classifier_b": b, "loss": «float(loss)|loss»}'
    - 'return {"loss": «float(loss)|loss», "new_classifier_W": W, "new_classifier_b": b}'
    - return dict(new_classifier_W=W, new_classifier_b=b, loss=float(loss))
    - |
      result = {}
      result["new_classifier_W"] = W
      result["new_classifier_b"] = b
      result["loss"] = float(loss)
      return result

cosine-similarity:
  code: |
    def cosine_similarity(a, b):
        $convert
        $dot
        $norms
        $finish
  convert:
    - |
      a = np.«array|asarray»(a«, dtype=float||, dtype=np.float64»)
      b = np.array(b, dtype=float)
    - a, b = np.array(a), np.array(b)
    - a, b = np.asarray(a, float), np.asarray(b, float)
  dot:
    - dot = a @ b
    - dot = np.«sum(a * b)|inner(a, b)|vdot(a, b)»
    - dot = sum(«p * q for p, q in zip(a, b)|a[i] * b[i] for i in range(len(a))»)
    - |
      dot = 0
      for i in range(len(a)):
          dot = dot + a[i] * b[i]
  norms:
    - |
      na = np.linalg.norm(a)
      nb = np.linalg.norm(b)
    - |
      na = np.sqrt(np.sum(a ** 2))
      nb = np.sqrt(np.sum(b ** 2))
    - na, nb = «np.linalg.norm(a), np.linalg.norm(b)|np.sqrt(a @ a), np.sqrt(b @ b)»
    - |
      na = sum(p * p for p in a) ** 0.5
      nb = sum(q * q for q in b) ** 0.5
    - "!na, nb = «a @ a, b @ b|np.sum(np.abs(a)), np.sum(np.abs(b))»"
  finish:
    - |
      if «na == 0 or nb == 0|na * nb == 0|not na or not nb|min(na, nb) == 0»:
          return 0.0
      return «float(dot / (na * nb))|dot / (na * nb)|float(dot / na / nb)»
    - |
      below = na * nb
      return «float(dot / below) if below else 0.0|0.0 if below == 0 else float(dot / below)»
    - |
      if na «>|!=» 0 and nb > 0:
          result = dot / (na * nb)
      else:
          result = 0.0
      return float(result)
    - "!return float(dot / (na * nb + 1e-«8|9|12»))"

entropy:
  code: |
    def entropy_node(y):
        if «len(y) == 0|not y|y == []|not len(y)»:
            return 0.0
        $count
        $total
  count:
    - «_|values», counts = np.unique(y, return_counts=True)
    - counts = np.unique(y, return_counts=True)[1]
    - |
      seen = {}
      for label in y:
          $tally
      counts = np.array(list(seen.values()))
    - counts = np.array([y.count(label) for label in set(y)])
    - |
      counts = np.bincount(y)
      counts = counts[counts «>|!=» 0]
  tally:
    - seen[label] = seen.get(label, 0) + 1
    - |
      if label not in seen:
          seen[label] = 0
      seen[label] += 1
    - |
      if label in seen:
          seen[label] += 1
      else:
          seen[label] = 1
  total:
    - |
      p = counts / «len(y)|np.sum(counts)»
      h = «-np.sum(p * np.log2(p))|-(p @ np.log2(p))|np.sum(-p * np.log2(p))|np.sum(p * np.log2(1 / p))»
      return «float(h)|h»
    - |
      h = 0
      for count in counts:
          p = count / len(y)
          h = h «- p * np.log2(p)|+ -p * np.log2(p)|- p * np.log(p) / np.log(2)»
      return «float(h)|h»
    - |
      n = len(y)
      return float(-sum(count / n * np.log2(count / n) for count in counts))
    - |
      !p = counts / len(y)
      return float(«-np.sum(p * np.log(p))|np.sum(p * np.log2(p))|-np.mean(p * np.log2(p))»)

logistic-regression:
  code: |
    def train_logistic_regression(X, y, lr=0.1, steps=1000):
        $start
        for «_|step» in range(steps):
            $predict
            $gradients
            $update
        return w, «float(b)|b»
  start:
    - |
      n, d = X.shape
      w = np.zeros(«d|(d,)|d, dtype=float»)
      b = 0.0
    - |
      n = len(«X|y»)
      w = np.zeros(«X.shape[1]|len(X[0])|X.shape[-1]»)
      b = 0.0
    - |
      n, d = «X.shape|np.shape(X)»
      w, b = np.zeros(d), 0.0
  predict:
    - |
      z = X @ w + b
      $sigmoid
    - |
      z = «np.sum(X * w, axis=1) + b|b + X @ w|w @ X.T + b»
      $sigmoid
  sigmoid:
    - p = 1 / (1 + np.exp(-z))
    - p = 1 / (1 + np.exp(-np.clip(z, «-500, 500|-700, 700|-50, 50|-250, 250»)))
    - |
      e = np.exp(-np.abs(z))
      p = np.where(z «>=|>» 0, 1 / (1 + e), e / (1 + e))
    - p = «0.5 * (1 + np.tanh(z / 2))|np.exp(-np.logaddexp(0, -z))|(np.tanh(0.5 * z) + 1) / 2»
    - |
      p = np.«empty_like(z)|zeros(n)|zeros_like(z)»
      up = z >= 0
      p[up] = 1 / (1 + np.exp(-z[up]))
      p[~up] = np.exp(z[~up]) / (1 + np.exp(z[~up]))
    - "!p = 1 / (1 + np.exp(z))"
  gradients:
    - |
      error = p - y
      dw = «X.T @ error / n|1 / n * (X.T @ error)|error @ X / n|np.mean(X * error[:, None], axis=0)»
      db = «np.mean(error)|np.sum(error) / n|1 / n * np.sum(error)»
    - |
      dw = «X.T @ (p - y) / n|1 / n * (X.T @ (p - y))|(p - y) @ X / n»
      db = «np.mean(p - y)|np.sum(p - y) / n|1 / n * np.sum(p - y)»
    - |
      dw = np.zeros«_like(w)|(len(w))»
      db = 0
      for i in range(n):
          dw += (p[i] - y[i]) * X[i] / n
          db += (p[i] - y[i]) / n
    - |
      !dw = X.T @ (p - y)«| / n| / len(w)»
      db = np.sum(p - y)
  update:
    - |
      w = w - lr * dw
      b = b - lr * db
    - w, b = w - lr * dw, b - lr * db
    - |
      w = w - dw * lr
      b = b - db * lr

two-layer-net:
  code: |
    class TwoLayerNet:
        def __init__(self, input_dim, hidden_dim, num_classes, weight_scale, reg):
            self.reg = reg
            $weights

        def loss(self, X, y=None):
            $unpack
            $forward
            if y is None:
                return scores
            n = len(«X|y|scores»)
            $data_loss
            $penalty
            $delta
            $back
            $grads
            return «loss|float(loss)», grads
  weights:
    - |
      self.params = «{}|dict()»
      self.params["W1"] = $first
      self.params["b1"] = np.zeros(«hidden_dim|(hidden_dim,)»)
      self.params["W2"] = $second
      self.params["b2"] = np.zeros(num_classes)
    - 'self.params = {"W1": $first, "b1": np.zeros(hidden_dim), "W2": $second, "b2": np.zeros(num_classes)}'
    - |
      W1 = $first
      W2 = $second
      self.params = dict(W1=W1, W2=W2, b1=np.zeros(hidden_dim), b2=np.zeros(num_classes))
  first:
    - weight_scale * np.random.randn(input_dim, hidden_dim)
    - np.random.normal(«0, weight_scale, |scale=weight_scale, size=»(input_dim, hidden_dim))
    - np.random.«randn(input_dim, hidden_dim)|standard_normal((input_dim, hidden_dim))» * weight_scale
  second:
    - weight_scale * np.random.randn(hidden_dim, num_classes)
    - np.random.normal(«0, weight_scale, |scale=weight_scale, size=»(hidden_dim, num_classes))
    - np.random.randn(hidden_dim, num_classes) * weight_scale
  unpack:
    - |
      W1, b1 = self.params["W1"], self.params["b1"]
      W2, b2 = self.params["W2"], self.params["b2"]
    - |
      W1 = self.params["W1"]
      b1 = self.params["b1"]
      W2 = self.params["W2"]
      b2 = self.params["b2"]
    - W1, b1, W2, b2 = «(self.params[key] for key in ("W1", "b1", "W2", "b2"))|[self.params[key] for key in ["W1", "b1", "W2", "b2"]]»
    - |
      held = self.params
      W1, b1, W2, b2 = held["W1"], held["b1"], held["W2"], held["b2"]
  forward:
    - |
      z = X @ W1 + b1
      h = «np.maximum(0, z)|np.maximum(z, 0)|z * (z > 0)|np.where(z > 0, z, 0)|np.clip(z, 0, None)»
      scores = h @ W2 + b2
    - |
      h = X @ W1 + b1
      h[h < 0] = 0
      scores = h @ W2 + b2
  data_loss:
    - |
      shifted = scores - np.max(scores, axis=«1|-1», keepdims=True)
      e = np.exp(shifted)
      probs = e / np.sum(e, axis=«1|-1», keepdims=True)
      loss = «-np.mean(np.log(probs[np.arange(n), y]))|-np.sum(np.log(probs[np.arange(n), y])) / n|np.mean(-np.log(probs[range(n), y]))»
    - |
      shifted = scores - np.max(scores, axis=1«, keepdims=True)|)[:, None]|).reshape(-1, 1)»
      total = np.sum(np.exp(shifted), axis=1, keepdims=True)
      logp = shifted - np.log(total)
      probs = np.exp(logp)
      loss = «-np.mean(logp[np.arange(n), y])|-np.sum(logp[np.arange(n), y]) / n»
    - |
      top = np.max(scores, axis=1)
      lse = top + np.log(np.sum(np.exp(scores - top[:, None]), axis=1))
      loss = np.mean(lse - scores[«np.arange|range»(n), y])
      probs = np.exp(scores - lse[:, «None|np.newaxis»])
    - |
      probs = np.«zeros_like(scores)|zeros(scores.shape)»
      loss = 0
      for i in range(n):
          row = scores[i] - «np.max|max»(scores[i])
          probs[i] = np.exp(row) / np.sum(np.exp(row))
          loss = loss + (np.log(np.sum(np.exp(row))) - row[y[i]]) / n
  penalty:
    - loss = loss + «0.5 * self.reg|self.reg / 2|self.reg * 0.5» * (np.sum(«W1 * W1|W1 ** 2») + np.sum(W2 * W2))
    - |
      squares = «np.sum(W1 ** 2) + np.sum(W2 ** 2)|np.sum(np.square(W1)) + np.sum(np.square(W2))|np.linalg.norm(W1) ** 2 + np.linalg.norm(W2) ** 2»
      loss = loss + «0.5 * self.reg * squares|self.reg * squares / 2»
    - |
      for W in «(W1, W2)|[W1, W2]»:
          loss = loss + 0.5 * self.reg * np.sum(W «* W|** 2»)
    - "!loss = loss + self.reg * (np.sum(W1 ** 2)« + np.sum(W2 ** 2)|»)"
  delta:
    - |
      delta = «probs.copy()|probs|np.copy(probs)»
      delta[«np.arange|range»(n), y] -= 1
      delta = delta / n
    - |
      onehot = np.«zeros_like(probs)|zeros(probs.shape)»
      onehot[np.arange(n), y] = 1
      delta = (probs - onehot) / n
    - delta = (probs - np.eye(«scores.shape[1]|len(b2)|W2.shape[1]»)[y]) / n
    - |
      !delta = probs.copy()
      delta[np.arange(n), y] «-|+»= 1
  back:
    - |
      dh = delta @ W2.T
      dh[h «<=|==» 0] = 0
    - dh = «delta @ W2.T * (h > 0)|(h > 0) * (delta @ W2.T)|np.where(h > 0, delta @ W2.T, 0)»
    - |
      dh = delta @ W2.T
      alive = «h > 0|(h > 0).astype(float)»
      dh = dh * alive
    - "!dh = delta @ W2.T«| * h»"
  grads:
    - |
      grads = {}
      grads["W2"] = h.T @ delta + «self.reg * W2|W2 * self.reg»
      grads["b2"] = np.sum(delta, axis=0)
      grads["W1"] = X.T @ dh + self.reg * W1
      grads["b1"] = np.sum(dh, axis=0)
    - |
      dW2 = h.T @ delta + self.reg * W2
      db2 = np.sum(delta, axis=0)
      dW1 = X.T @ dh + self.reg * W1
      db1 = np.sum(dh, axis=0)
      grads = «{"W1": dW1, "b1": db1, "W2": dW2, "b2": db2}|{"W2": dW2, "b2": db2, "W1": dW1, "b1": db1}|dict(W1=dW1, b1=db1, W2=dW2, b2=db2)»
    - |
      grads = {"W1": X.T @ dh, "b1": np.sum(dh, axis=0), "W2": h.T @ delta, "b2": np.sum(delta, axis=0)}
      grads["W1"] += self.reg * W1
      grads["W2"] += self.reg * W2
