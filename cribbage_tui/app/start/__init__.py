"""Getting to a game at this computer: setting up its table, or resuming it."""
