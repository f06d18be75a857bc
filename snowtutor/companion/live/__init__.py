"""A real game in progress: one JSON value, changed by named commands."""
