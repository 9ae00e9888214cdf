"""Putting what a file holds into an event, all of it or none."""
