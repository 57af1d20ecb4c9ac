import foundation  # noqa: F401  (keeps the released import paths working)
