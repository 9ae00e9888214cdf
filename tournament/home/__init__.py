"""The data folder, BIDWHIST_HOME, and what can go wrong with it."""
