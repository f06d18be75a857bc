"""Helpers for a group at a real table, with its own components."""
