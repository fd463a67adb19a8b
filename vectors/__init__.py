"""Makes Proxle's files of vectors from the pinned sources. No build needs this: run it with `make vectors`."""
