"""A hand as it was written, and what it scores."""
