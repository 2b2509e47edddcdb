"""What a flow can ask: lists, fields, cards and pauses."""
