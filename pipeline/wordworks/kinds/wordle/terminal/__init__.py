"""Wordle in a terminal. Only `preparing` imports the pipeline, so that a game with cached words starts at once."""
