"""A site's folder: its settings and games, and building, starting and upgrading it."""
