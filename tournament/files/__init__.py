"""Reading and writing CSV and xlsx. Only `exports` and `views` know the database."""
