"""Our own games, one package each. Shared code finds them only by entry point."""
