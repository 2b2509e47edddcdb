"""What people type, into values."""
