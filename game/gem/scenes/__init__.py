"""The stage, its scenes, and those of GEM itself: dialogs, alerts, windows and menus."""
