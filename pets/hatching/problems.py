"""How a step of hatching gives up on one picture."""


class ArtProblem(Exception):
    """Becomes a finding. `message` is translated, and has places for `values` and for `%(picture)s`."""

    def __init__(self, code: str, message: str, **values: object) -> None:
        self.code, self._message, self._values = code, message, values
        super().__init__(self.about("The picture"))

    def about(self, picture: str) -> str:
        """`picture` is the sentence's subject, such as "The idle strip"."""
        return self._message % {"picture": picture, **self._values}
