"""Poses skeletons, and learns the shipped gesture categories from them."""
