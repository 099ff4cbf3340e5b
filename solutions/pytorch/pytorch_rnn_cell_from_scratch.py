import torch
from torch import nn


class RNNCell(nn.Module):
    def __init__(self, input_size, hidden_size):
        """Make the parameters W_ih, W_hh, b_ih and b_hh."""
        super().__init__()
        self.W_ih = nn.Parameter(torch.randn(hidden_size, input_size))
        self.W_hh = nn.Parameter(torch.randn(hidden_size, hidden_size))
        self.b_ih = nn.Parameter(torch.zeros(hidden_size))
        self.b_hh = nn.Parameter(torch.zeros(hidden_size))

    def forward(self, x, h_prev):
        """Return the next hidden state, of shape (B, hidden_size)."""
        from_input = x @ self.W_ih.T + self.b_ih
        from_state = h_prev @ self.W_hh.T + self.b_hh
        return torch.tanh(from_input + from_state)
