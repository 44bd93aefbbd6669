"""Bodies that perform a character's acts, and the sensors that watch an actor."""
