"""Makes data/proxle/vectors.tsv from the pinned sources. No build needs this: run it with `make vectors`."""
