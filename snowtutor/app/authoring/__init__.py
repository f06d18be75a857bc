"""The commands for someone who writes notebooks: `new`, `check --write` and `reference`."""
