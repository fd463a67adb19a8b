"""Reading a finished words.duckdb: queries, explanations, differences and its own description."""
