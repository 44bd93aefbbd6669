"""How people type, and how they name each other."""
