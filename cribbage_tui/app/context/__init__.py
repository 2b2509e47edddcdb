"""What every flow is given."""
