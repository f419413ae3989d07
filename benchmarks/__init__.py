"""Long runs and timings. docs/performance.md gives the commands and the figures."""
