"""The menus that several activities open: options, settings and the rules."""
