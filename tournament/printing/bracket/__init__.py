"""The day as a picture, from the first level at the left to the champion at the right."""
