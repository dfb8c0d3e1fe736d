"""The ways to a replay: the game that has ended, a link, a file and a kept game."""


class Replays:
    def review(self) -> None:
        pass

    def tell(self, give: object) -> None:
        pass

    def watch(self, code: str) -> None:
        pass

    def watch_text(self, text: str) -> bool:
        return False
