"""The Dark Forces level: a relay station on an icy moon."""
