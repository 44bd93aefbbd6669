"""The gesture channel."""
