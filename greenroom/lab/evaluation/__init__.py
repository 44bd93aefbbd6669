"""Scores chat channels on labelled lines, beside a baseline."""
