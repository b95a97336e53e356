"""The layout of the level: its sectors and its objects."""
