"""What an Event does. Each text is an order to the player, with no capital or full stop."""
