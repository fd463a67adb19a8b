"""Reads wordworks.toml, and says what is wrong with it."""
