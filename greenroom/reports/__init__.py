"""What is made from a finished log."""
