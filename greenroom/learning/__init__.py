"""Small learners, and running trained networks."""
