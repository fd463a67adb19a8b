"""The site half of a build: templates, scripts and exported data become static files."""
