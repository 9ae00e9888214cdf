"""Score sheets and their versions."""
