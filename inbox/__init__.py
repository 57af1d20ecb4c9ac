"""Notices for a player who may be elsewhere. Every page shows the unread ones, and urgent ones are mailed too."""
