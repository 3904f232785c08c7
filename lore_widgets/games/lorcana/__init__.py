"""Lorcana, unofficially. Each section of its rules is a module of the same name."""
