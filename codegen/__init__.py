"""Writes the page's types and the reference of views from the types in Python."""
