"""Schedules: committed CSV files that say which puzzle each day has."""
