"""Making the downloads: a Python, the libraries and the program in one folder, with an icon to start it."""
