"""Reading a sign-up list as teams. Nothing here knows the database."""
