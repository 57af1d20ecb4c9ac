"""Tells a group's chat what is happening on the site, through webhooks."""
