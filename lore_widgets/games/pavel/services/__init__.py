"""The models behind the screens of Missions in Pavel."""
