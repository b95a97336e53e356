"""Everything that is drawn, modelled or heard."""
