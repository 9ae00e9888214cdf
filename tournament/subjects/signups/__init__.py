"""Asking for a place in an event, and the line for one."""
