"""Trains the addressee model."""
