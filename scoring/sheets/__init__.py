"""Scoring and checking a whole sheet."""
