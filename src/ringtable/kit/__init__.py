"""What every game builds with. It knows no game."""
