def train_epoch(model, dataloader, criterion, optimizer):
    """Train on each batch once, and return the mean loss as a float."""
    losses = []
    for inputs, targets in dataloader:
        optimizer.zero_grad()
        loss = criterion(model(inputs), targets)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return sum(losses) / len(losses)
