"""Tables, their seats and their games, kept in SQLite or PostgreSQL."""
