"""The networks, in PyTorch. Serving never imports them."""
