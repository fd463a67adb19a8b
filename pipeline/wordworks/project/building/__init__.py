"""One build: its scopes, its data and its output."""
