"""The floor while a round is played: the clock, director calls and rulings."""
