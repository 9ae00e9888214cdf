"""What players have done, across events."""
