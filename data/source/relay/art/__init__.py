"""The station's own pictures and sounds, made with the same tools as the town's."""
