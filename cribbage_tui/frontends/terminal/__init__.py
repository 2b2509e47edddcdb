"""What the frontends share: the console, its keys, and the pace of writing."""
