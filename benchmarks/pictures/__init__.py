"""Made-up pictures of played scan sheets, each decided by its seed. Nothing here knows how the reader works."""
