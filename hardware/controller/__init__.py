"""The host's side of the serial link: `link` is the conversation, `driver` the port."""
