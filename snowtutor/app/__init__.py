"""The app: the command line, the server and what a visitor sees."""
