"""Fitting the weights by which the reader tells what is in a circle."""
