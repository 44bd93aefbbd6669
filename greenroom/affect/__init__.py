"""The vocabulary, and the records that pass between parts."""
