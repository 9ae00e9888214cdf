"""The deck and its play, for the referee."""
