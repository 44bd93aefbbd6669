"""The learned model of whom a line is for."""
