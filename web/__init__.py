"""The game in a browser: the page, and the Python that joins it to the simulated device."""
