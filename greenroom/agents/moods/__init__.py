"""Moods: pushed by readings, decayed by time."""
