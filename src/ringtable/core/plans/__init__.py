"""Playing for a seat that is away: its standing orders, and the actions that it has planned."""
