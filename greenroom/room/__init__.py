"""A room's events, state, visibility and pipeline. No I/O and no wall clock."""
