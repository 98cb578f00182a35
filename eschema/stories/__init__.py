"""Where stories come from: files and language models."""
