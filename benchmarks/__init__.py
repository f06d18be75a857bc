"""Snowtutor beside its peers, interleaved in one run, so that ratios survive a noisy machine."""
