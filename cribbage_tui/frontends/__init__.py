"""Draw a screen, and read keys. No game logic lives here."""
