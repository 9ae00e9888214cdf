"""Bid Whist Director: the Django project and its one app."""
