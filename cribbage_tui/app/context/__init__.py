"""What every flow shares."""
