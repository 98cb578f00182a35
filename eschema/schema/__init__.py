"""The schema type, and its files."""
