"""Errors, limits and wording, which every layer uses."""
