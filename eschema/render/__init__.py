"""Schemas as text, pictures and pages."""
