"""Files in and out: imports, exports and restoring a backup."""
