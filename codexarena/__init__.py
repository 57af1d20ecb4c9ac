import foundation  # noqa: F401  (keeps the released import paths working)

__version__ = "1.1.0"
