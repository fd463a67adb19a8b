"""The site half of a build: templates, scripts and exported data become static files."""

from wordworks.site.files import Site
from wordworks.site.render import render_site

__all__ = ["Site", "render_site"]
