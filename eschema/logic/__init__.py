"""Formulas of Episodic Logic: read, write, take apart, unify."""
