"""The terrain of the Lemmings levels."""
