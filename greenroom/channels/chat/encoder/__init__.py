"""The `encoder` channel: one small transformer, and the models around it."""
