"""The pages. Each view reads a request, calls one function, and renders."""
