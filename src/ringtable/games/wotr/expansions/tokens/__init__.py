"""Action tokens: a small action for no die. The Council of Rivendell and bidding hand them out."""
