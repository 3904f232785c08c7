"""The model behind each screen: traits, and checked requests. Nothing here knows Jupyter."""
