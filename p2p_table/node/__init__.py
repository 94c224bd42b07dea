"""One machine at one table."""
