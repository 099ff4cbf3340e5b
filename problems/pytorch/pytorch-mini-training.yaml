title: One epoch of training
track: {name: pytorch, step: 5}
difficulty: medium

statement: |
  An epoch is one pass over the data. `dataloader` gives it as `(inputs, targets)` batches. For
  each batch in turn, compute the loss `criterion(model(inputs), targets)`, and let `optimizer` take
  one step on the gradient of **that batch's loss alone**.

  `model` is trained in place. Return the mean of the $K$ batches' losses, as a Python float:

  $$\frac{1}{K} \sum_k \text{loss}_k$$

requirements:
  - A batch's loss is the one from before its step.
  - The last batch may be smaller than the others. It counts as much as they do.
  - The model comes in training mode, with no gradients yet. Every batch runs in that mode.

hints:
  - "`loss.backward()` puts the gradients in the parameters, and `optimizer.step()` uses them."
  - "`backward()` adds to the gradients that are there already. `optimizer.zero_grad()` clears them."
  - "`loss.item()` is a Python float. Add those up, and divide by `len(dataloader)`, the number of batches."

defines: [train_epoch]
parameters:
  X: tensor[float32, N, D]
  Y: {type: "tensor[float32, N, C]", draw: {probabilities: 0.5}}
  weight: {type: "tensor[float32, C, D]", draw: {normal: [0, 0.7]}}
  bias: {type: "tensor[float32, C]", draw: {normal: [0, 0.7]}}
  batch_size: {type: int, min: 1}
  loss_name: {type: str, about: MSELoss or CrossEntropyLoss., draw: {choice: [MSELoss, CrossEntropyLoss]}}
  lr: {type: float, above: 0, max: 0.5, draw: {choice: [0.1, 0.2]}}
  momentum: {type: float, min: 0, below: 1, draw: {choice: [0, 0.5]}}
dimensions: {C: 2..}
scenario: |
  from torch.utils.data import DataLoader, TensorDataset
  from judge.pytorch import load_weights

  def check_mode(module, inputs):
      assert module.training, "The model is run in evaluation mode."

  model = torch.nn.Linear(X.shape[1], len(bias))
  model.register_forward_pre_hook(check_mode)
  load_weights(model, [weight, bias])
  dataloader = DataLoader(TensorDataset(X, Y), batch_size)
  criterion = getattr(torch.nn, loss_name)()
  optimizer = torch.optim.SGD(model.parameters(), lr, momentum)
  mean_loss = train_epoch(model, dataloader, criterion, optimizer)
  new_weight, new_bias = model.weight, model.bias
returns:
  mean_loss: {type: float, weight: 2}
  new_weight: {type: "tensor[float32, C, D]", weight: 2}
  new_bias: {type: "tensor[float32, C]", weight: 1}

examples:
  - input:
      {X: [[1], [1]], Y: [[1, 0], [1, 0]], weight: [[0], [0]], bias: [0, 0], batch_size: 1,
       loss_name: MSELoss, lr: 0.25, momentum: 0}
    output: {mean_loss: 0.3125, new_weight: [[0.375], [0]], new_bias: [0.375, 0]}
    explanation: >-
      The first batch predicts `[0, 0]`, with loss 0.5. Its step adds 0.25 to the first weight and
      the first bias. So the second predicts `[0.5, 0]`, with loss 0.125, and adds half as much.
  - input:
      {X: [[1], [-1], [2]], Y: [[1, 0], [0, 1], [1, 0]], weight: [[0], [0]], bias: [0, 0],
       batch_size: 2, loss_name: CrossEntropyLoss, lr: 0.5, momentum: 0}
    output: {mean_loss: 0.5032, new_weight: [[0.5189], [-0.5189]], new_bias: [0.1345, -0.1345]}
    explanation: The batches have two samples and one, and their losses, 0.6931 and 0.3133, count alike.

hidden:
  - group: equal batches
    count: 4
    weight: 4
    sizes: {batch_size: 2..3, N: 3 * batch_size, D: 4, C: 5}
  - group: smaller last batch
    count: 4
    weight: 4
    sizes: {batch_size: 4..5, N: 2 * batch_size + 1, D: 2, C: 3}
    draw:
      lr: {constant: 0.2}
  - group: single batch
    count: 2
    sizes: {N: 4..5, batch_size: N..N + 3, D: 3, C: 2}
  - group: one sample at a time
    count: 1
    sizes: {batch_size: 1, N: 5..7, D: 2, C: 4}
    draw:
      lr: {constant: 0.05}
  - group: large errors
    count: 1
    sizes: {batch_size: 8, N: 44, D: 6, C: 2}
    draw:
      Y: {normal: [30, 5]}
      loss_name: {constant: MSELoss}
      lr: {constant: 0.05}
  - group: two losses of zero, then a huge one
    weight: 0.5
    cases:
      - input:
          {X: [[1], [2], [3]], Y: [[1, 2], [2, 4], [900, 0]], weight: [[1], [2]], bias: [0, 0],
           batch_size: 1, loss_name: MSELoss, lr: 0.1, momentum: 0}

also_correct:
  - also_correct/pytorch_mini_training.py

mistakes:
  - name: gradients-not-cleared
    replace: ["        optimizer.zero_grad()\n", ""]
    message: >-
      The steps are those of gradients that pile up from batch to batch, since backward() adds to
      them. They must be cleared once for every batch.
  - name: model-not-updated
    replace: ["optimizer.step()", "pass"]
    variants:
      - replace: ["optimizer.step()", "optimizer.zero_grad(); optimizer.step()"]
    message: >-
      The model doesn't change. Each batch needs loss.backward() and then optimizer.step(), with no
      zero_grad() between the two.
  - name: one-step-per-epoch
    edits: [["        optimizer.step()\n", ""], ["    return", "    optimizer.step()\n    return"]]
    variants:
      - edits:
          - ["        optimizer.zero_grad()\n", ""]
          - ["        optimizer.step()\n", ""]
          - ["    return", "    optimizer.step()\n    return"]
    message: The results are those of one step, at the end of the epoch. A step is due after every batch.
  - name: losses-summed
    replace: [" / len(losses)", ""]
    message: The result is the sum of the batches' losses. Their mean is due.
  - name: divided-by-samples
    replace: ["len(losses)", "len(dataloader.dataset)"]
    message: >-
      The result is the total loss divided by the number of samples. Each loss is a mean already, so
      the divisor must be the number of batches.
  - name: weighted-by-size
    edits: [["loss.item()", "loss.item() * len(inputs)"], ["len(losses)", "len(dataloader.dataset)"]]
    message: >-
      The result is the mean of the losses weighted by their batches' sizes. A smaller last batch
      must count as much as any other.
  - name: last-loss
    replace: ["sum(losses) / len(losses)", "{value}"]
    values: ["losses[-1]", "losses[-1] / len(losses)"]
    message: Only the last batch's loss counts. The mean of all the batches' losses is due.
  - name: loss-after-step
    replace: ["loss.item()", "criterion(model(inputs), targets).item()"]
    message: >-
      The losses are those from after each step. The ones that backward() was called on are due.
  - name: arguments-swapped
    replace: ["model(inputs), targets", "targets, model(inputs)"]
    message: >-
      The results are those of criterion(targets, predictions). The predictions must come first,
      which matters to most losses.

stages:
  first loss:
    value: losses[0]
    about: The first batch's loss, before any step
    feeds: [last loss, mean loss]
  last loss:
    value: losses[-1]
    about: The last batch's loss, after the steps of all the others
    feeds: [mean loss]
  mean loss:
    value: sum(losses) / len(losses) if len(losses) > 1 else None
    about: The sum of the batches' losses, over the number of batches
    feeds: [mean_loss]
