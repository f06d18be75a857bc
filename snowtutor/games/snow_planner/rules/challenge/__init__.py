"""New Challenge: the co-operative game, built on New Season."""
