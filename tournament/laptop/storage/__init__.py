"""Files and databases, and what can go wrong with them."""
