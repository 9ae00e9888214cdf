"""When an event's rounds and breaks fall."""
