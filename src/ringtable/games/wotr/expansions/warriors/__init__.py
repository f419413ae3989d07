"""Warriors of Middle-earth."""
