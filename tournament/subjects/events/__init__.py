"""Events and their plans."""
