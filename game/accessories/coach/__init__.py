"""The coach on screen: hints, the tutor, the review and real dice."""
