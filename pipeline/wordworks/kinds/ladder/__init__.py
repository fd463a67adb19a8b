"""The word ladder: reach a target by changing one letter at a time."""
