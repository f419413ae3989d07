"""The tournaments' auction, which decides who plays which side."""
