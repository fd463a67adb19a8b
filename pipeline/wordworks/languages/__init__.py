"""A language is data: an alphabet, sources, lists and texts. This package reads them."""
