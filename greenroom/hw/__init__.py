"""Bodies that perform a character's acts."""
