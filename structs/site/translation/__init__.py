"""Extract the English messages, and keep the gettext catalogs up to date."""
