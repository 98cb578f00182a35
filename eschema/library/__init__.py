"""A folder of learned schemas: its files, its hierarchy, and the cluster that fills it."""
