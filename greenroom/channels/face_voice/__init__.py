"""The face and voice channel."""
