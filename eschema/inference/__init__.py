"""Stories against schemas: which a story instantiates, and what it left unsaid."""
