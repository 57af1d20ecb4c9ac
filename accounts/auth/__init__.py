"""Signing up and in, and whose an email address or a handle is."""
