"""Django's settings, routes and middleware."""
