"""Pictures of score sheets, and what was read in them."""
