"""An event's data as CSV, xlsx and JSON."""
