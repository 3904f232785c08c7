"""Python runs this as a test server starts, since ``AppServer`` puts this folder on its path."""

from deals import fix_deals

fix_deals()
