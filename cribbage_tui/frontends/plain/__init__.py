"""The plain frontend: type a line, and press Enter."""
