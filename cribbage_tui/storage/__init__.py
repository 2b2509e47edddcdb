"""What is kept on disk: games, settings and progress. docs/formats.md has the formats."""
