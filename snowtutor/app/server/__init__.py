"""The Voilà application that serves the app, one kernel to each open tab."""
