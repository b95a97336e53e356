"""The layout of the town: its sectors and its objects."""
