"""The Tour's pictures and tunes. They are painted and written in tools/art/tour/."""
