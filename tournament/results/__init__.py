"""What is left after the last hand: the results, from posted levels alone."""
