"""Channels read signals; fusion joins their readings."""
