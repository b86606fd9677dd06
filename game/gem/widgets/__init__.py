"""What lies in a scene to be read or pressed, and the form that maps every device onto it."""
