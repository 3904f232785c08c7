"""Missions in Pavel: a module for each section of its rulebook."""
