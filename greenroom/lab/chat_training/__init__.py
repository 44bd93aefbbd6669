"""Trains the `encoder` channel."""
