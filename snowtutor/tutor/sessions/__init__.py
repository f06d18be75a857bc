"""A game on a screen: the plain table, each kind that is built on it, and the frame it shows."""
