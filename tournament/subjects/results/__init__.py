"""What is left after the last hand, from posted levels alone."""
