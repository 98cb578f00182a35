"""Many parsed stories to one schema."""
