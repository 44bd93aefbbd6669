"""Offline work: annotating, rehearsing and benchmarking."""
