"""Realms of the Elf-lords."""
