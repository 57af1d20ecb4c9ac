"""How a step of hatching gives up on one picture."""


class ArtProblem(Exception):
    """Becomes a finding. `message` continues a sentence that starts with the picture's name."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
