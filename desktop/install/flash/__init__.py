"""Puts the bundle on a board or in a folder. `session.flash` is the way in."""
