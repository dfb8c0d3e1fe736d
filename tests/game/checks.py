"""What the portable tests use in place of pytest, which the browser runtime does not have."""


class refused:
    """`with refused(ErrorType, "part of the message"):` fails unless the block raises that."""

    def __init__(self, kind, part=""):
        self.kind = kind
        self.part = part
        self.error = None

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        assert kind is not None, f"{self.kind.__name__} was not raised"
        if not isinstance(error, self.kind):
            return False
        assert self.part in str(error), f"{self.part!r} is not in {str(error)!r}"
        self.error = error
        return True
