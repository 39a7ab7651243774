"""The second opinion on stored boards, and its bundled weights."""
