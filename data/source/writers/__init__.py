"""One module for each Outlaws file format."""
