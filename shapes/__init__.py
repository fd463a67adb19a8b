"""Writes the TypeScript types of what the build hands to the pages, and checks the templates against them."""
