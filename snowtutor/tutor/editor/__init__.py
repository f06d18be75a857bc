"""The position editor: a draft, its link, what the solver says of it, and its notebook."""
