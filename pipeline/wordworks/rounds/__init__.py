"""Constraint rounds: their declarations, and what follows from them."""
