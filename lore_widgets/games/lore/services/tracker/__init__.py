"""The tracker, which sits beside a game played with the box."""
