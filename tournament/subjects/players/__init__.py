"""People, and which of them play for a team."""
