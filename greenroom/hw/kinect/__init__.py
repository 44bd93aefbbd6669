"""Reads one person's skeleton from a Kinect v2, through pykinect2."""
