"""The menus: lists and single keys, drawn for a screen reader."""
