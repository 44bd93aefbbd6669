"""The `rules` channel: cue rules, topics, audience and context, after Zhang."""
