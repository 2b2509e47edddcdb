"""The expert bot, which plays for its chance of winning."""
