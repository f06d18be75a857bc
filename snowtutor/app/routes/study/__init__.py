"""The pages that keep rules fresh: drills, mined puzzles, the map of rules and the check."""
