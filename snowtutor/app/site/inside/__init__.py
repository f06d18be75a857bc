"""What runs in the browser's Python, in place of a Jupyter kernel."""
