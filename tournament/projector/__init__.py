"""The screen at the front of the hall."""
