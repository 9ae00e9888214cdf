"""Backups: one file that holds everything and fits either database."""
