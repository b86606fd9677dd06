"""The host for a machine that is left alone for months. Only --kiosk imports it."""
