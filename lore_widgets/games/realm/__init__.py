"""Arthur's Realm, by S. William Nesbitt II: an unofficial adaptation of its character booklet."""
