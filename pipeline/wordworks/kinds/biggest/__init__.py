"""Biggest Word: the longest word that fits a rule, for five rounds."""
