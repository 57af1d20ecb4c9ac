class Refusal(Exception):
    """The site will not do what was asked. The message tells the person who asked why."""

    def __init__(self, message: str, *, status: int = 400) -> None:
        super().__init__(message)
        self.status = status
