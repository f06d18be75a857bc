"""New Season. It reaches the base only through `Resort`, and takes its numbers from the pack."""
