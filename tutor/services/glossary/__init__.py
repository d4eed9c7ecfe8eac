"""The terminology reference."""
