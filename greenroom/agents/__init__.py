"""What each character feels and does."""
