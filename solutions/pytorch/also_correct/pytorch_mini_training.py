import torch


def train_epoch(model, dataloader, criterion, optimizer):
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model.to(device).train()
    total = torch.zeros(())
    for batch in dataloader:
        inputs, targets = (part.to(device) for part in batch)
        loss = criterion(model(inputs), targets)
        total += loss.detach().cpu()
        loss.backward()
        optimizer.step()
        model.zero_grad(set_to_none=False)
    return float(total / len(dataloader))
