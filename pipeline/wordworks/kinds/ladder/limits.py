"""A ladder's sizes. They are apart from its settings, so that its commands load quickly."""

LENGTHS = range(3, 7)
USUAL_LENGTH = 4
DISTANCES = range(4, 9)
"""How many steps a start is from its target, unless the settings say otherwise."""
