"""What is kept on disk: games, settings and progress. docs/files.md has the formats."""
