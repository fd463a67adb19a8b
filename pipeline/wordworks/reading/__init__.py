"""Readers for the files that users write. Each names the file, the line and the cause of a mistake."""
