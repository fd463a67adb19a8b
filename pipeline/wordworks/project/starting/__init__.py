"""`wordworks init`: a new site's settings, lists and workflow."""
