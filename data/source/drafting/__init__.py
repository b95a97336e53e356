"""What both levels are drawn with: outlines in, and walls with their pictures out."""
