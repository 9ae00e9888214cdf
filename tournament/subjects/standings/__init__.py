"""Standings: live, as posted, and as players may see them."""
