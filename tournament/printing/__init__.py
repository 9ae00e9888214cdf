"""Everything on paper: a file for each PDF, on the base of `document`, `pen`, `tables` and `fonts`."""
