"""Getting the data folder ready."""
