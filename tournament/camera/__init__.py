"""Reading a scan sheet from a picture of it."""
