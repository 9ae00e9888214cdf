"""Directors' logins, and who works at an event."""
