"""Lessons, goals, the solver and the bots: pure Python on top of the engine."""
