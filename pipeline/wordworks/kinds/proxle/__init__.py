"""Proxle: Wordle by meaning. numpy is imported only when a loader runs, because it is slow to import."""
