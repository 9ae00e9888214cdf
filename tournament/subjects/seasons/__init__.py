"""Seasons: their rules, their events and their tables."""
