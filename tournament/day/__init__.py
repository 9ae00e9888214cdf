"""The day: changes that cross subjects, each told from top to bottom in one function."""
