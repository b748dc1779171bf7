"""Builds the static site: the page, the Python that it runs, the files for a Pico, and the manual."""
