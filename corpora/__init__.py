"""Word lists, prompts and sample stories."""
