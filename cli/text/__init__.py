"""Wording and errors that no one screen owns."""
