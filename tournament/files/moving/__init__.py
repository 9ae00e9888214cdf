"""One event, whole, as a file that another computer adds to its own events."""
