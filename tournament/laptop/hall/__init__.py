"""The switch that opens the server to the hall's network, and the address that phones use."""
