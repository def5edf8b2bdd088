"""Build the site in each language, copy it to the output directory, and serve it."""
