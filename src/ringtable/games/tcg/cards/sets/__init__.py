"""What each card does: a package for each set, a module for each culture."""
