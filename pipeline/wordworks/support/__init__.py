"""Plumbing that knows nothing of words or games."""
