"""The models behind the screens of Arthur's Realm."""
