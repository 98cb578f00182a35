"""English to Episodic Logic, and protoschema matching."""
