"""The pets that an account owns."""
