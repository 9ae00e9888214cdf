"""Hall mode: the server, its door to the hall's network, and the address that phones use."""
