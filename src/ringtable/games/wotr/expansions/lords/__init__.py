"""Lords of Middle-earth, with the Council of Rivendell."""
