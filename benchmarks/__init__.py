"""`python run.py benchmark`: how long the room waits, in floors. docs/speed.md has the method."""
