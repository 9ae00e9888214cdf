"""Reading cells, and saying what is wrong with one."""
