"""The practice base: a small dice-placement game of our own, for the expansions to stand on."""
