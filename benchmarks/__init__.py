"""Speed, measured as ratios to peers. `python -m benchmarks [NAME...]` runs the modules here."""
