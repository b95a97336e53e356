"""The missions that come with Breach."""
