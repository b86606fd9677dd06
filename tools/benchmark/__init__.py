"""Measures the game against its speed goals. docs/dev/performance.md has the method."""
