"""The HTTP server: tables, their store, bots' turns and live updates. It knows no game."""
