"""The searches and the plain values that several formats pair with."""
