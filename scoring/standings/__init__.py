"""From results to places and prizes."""
