"""Wordle: find a word from the colours that each guess gets."""
