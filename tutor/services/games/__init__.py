"""Whole games, against the computer or a friend."""
