"""What a game declares: its cells, house rules and techs."""
