"""The lark grammar of formulas and schema files."""
