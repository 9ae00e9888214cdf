"""Who works at an event, and how their phones join it without a password."""
