"""Language models, word and sentence vectors, and the spaCy pipeline."""
