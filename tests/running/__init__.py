"""Tests of the program as its own process: real commands, a real server, a real database file."""
