"""A folder for each subject, with its own reads and changes. What crosses subjects is in `day`."""
