"""Reports on a board, and changes none of its files. `session.examine` is the way in."""
