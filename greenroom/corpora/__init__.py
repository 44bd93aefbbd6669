"""Readers of transcripts and data sets."""
