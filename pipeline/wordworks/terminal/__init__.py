"""Wordle in a terminal. Only `preparing` may import the pipeline, so that a game starts at once."""
