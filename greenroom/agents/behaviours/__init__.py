"""Behaviours: from what a character saw and feels to what it does."""
