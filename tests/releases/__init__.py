"""The data of every release, which each later one must open."""
