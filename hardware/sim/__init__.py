"""A simulated line: rendered boards, conveyor, controller and camera."""
