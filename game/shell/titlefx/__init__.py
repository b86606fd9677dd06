"""Effects for title screens. What each draws depends on the tick alone."""
