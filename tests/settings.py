"""The real settings, with a scratch data folder."""

SECRET_KEY = "tests"
