"""Word games that anyone can host."""
