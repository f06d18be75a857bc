"""The Voilà application that serves the app, one kernel to each open tab."""

import sys

# jsonschema imports this if it can, to check a format ("iri") that no Jupyter schema uses.
# Building its grammar would be most of the server's start-up time.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
