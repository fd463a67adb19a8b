"""Word vectors for Proxle. Only the modules that a loader imports when it runs may import numpy."""
