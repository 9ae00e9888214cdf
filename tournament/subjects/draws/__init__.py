"""Who plays whom, and at which table, as it is stored."""
