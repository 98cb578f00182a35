"""Learn event schemas in Episodic Logic."""
