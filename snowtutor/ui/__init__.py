"""Thin anywidget classes: state goes out as traits, commands come in as messages."""
