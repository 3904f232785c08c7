"""Making lessons for the Learn page from a teacher's notebooks. Each is run once, here."""
