"""What a team has on its phone: its code, its tables, and the sheet that it is tapping."""
