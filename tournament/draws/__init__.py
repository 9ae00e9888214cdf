"""Who plays whom, and at which table."""
