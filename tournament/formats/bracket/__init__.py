"""The bracket of a double knockout or of a knockout of series: its shape, who stands where, and what to seat."""
