"""Looking into a backup, and restoring it."""
