"""Wordle in Python: the solver behind the build's tables, and the rules of the terminal game."""
