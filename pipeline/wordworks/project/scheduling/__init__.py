"""The schedules of all of a site's games."""
