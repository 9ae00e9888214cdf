"""Reading files of draws and of score sheets. Nothing here knows the database."""
