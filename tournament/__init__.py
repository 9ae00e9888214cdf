"""Bid Whist Director: the Django project and its one app."""

RELEASE = "1.1.0"
