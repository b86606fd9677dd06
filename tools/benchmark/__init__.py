"""Measures the game against its speed goals. docs/performance.md has the method."""
