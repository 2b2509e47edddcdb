"""All that holds a game's secrets: its state, its host, and the updates that are built from them."""
