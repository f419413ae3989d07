"""Every card and ability. Names, numbers and icons are in `data/cards.json`."""
