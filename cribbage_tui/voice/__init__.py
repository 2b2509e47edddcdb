"""The bridge to screen readers and system voices, and the sound cues. It holds no words for players."""
