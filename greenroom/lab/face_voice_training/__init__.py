"""Trains the MCCNN behind the `face_voice` channel."""
