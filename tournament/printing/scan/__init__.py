"""The score sheet that a camera reads."""
