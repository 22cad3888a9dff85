"""A person against bots in a terminal: what is printed, what is typed, and the saved match."""
