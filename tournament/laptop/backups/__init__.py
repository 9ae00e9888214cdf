"""Taking backups: one file that holds everything and fits either database."""
