"""How well, how fast and in how much memory the made-up pictures are read."""
