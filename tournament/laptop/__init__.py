"""This computer: its data folder, its backups and its network. Nothing here knows a model."""
