"""Builds all that a release holds."""
