"""All that the game says to a player, apart from the cards, which word themselves."""
