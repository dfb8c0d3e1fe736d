"""Finished games: how each went, and which of them keep their replays."""

from pencil_mines.saving.records import BEST_TIMES

# Both counts hold once for the site's own pages and once for all embeds, which any host can fill.
RECENT_REPLAYS = 50
CHARTED_GAMES = 30  # of each level and logic
ROOM = 500_000  # characters for all replays: a tenth of what most browsers give a site
LONGEST_REPLAY = 100_000

WON = "won"
AIDED = "aided"
KNOWN = "known"  # the board could have been seen before
COUNTED = "counted"  # in its level's records
BEST = "best"  # its time was among the level's best when it ended
EMBED = "embed"
MARKS = (WON, AIDED, KNOWN, COUNTED, BEST, EMBED)


class Result:
    """How a game went, as of its first ending."""

    def __init__(
        self,
        stamp: int,
        level: str,
        size: tuple[int, int, int],
        ms: int,
        marks: list[str],
        ended: int,
        order: int,
    ) -> None:
        self.stamp = stamp
        self.level = level  # the name of its record, which includes the logic
        self.size = size
        self.ms = ms
        self.marks = marks
        self.ended = ended  # milliseconds since 1970, by the device's clock
        self.order = order  # the same, but past every earlier game's, since clocks can be wrong

    @property
    def is_fair_win(self) -> bool:
        return WON in self.marks and AIDED not in self.marks and KNOWN not in self.marks


class PastGames:
    """Results and replay codes, both by the game's stamp."""

    def __init__(self) -> None:
        self.results: dict[int, Result] = {}
        self.codes: dict[int, str] = {}

    def add(self, other: "PastGames") -> None:
        """A game that went on after an undo has the longer code."""
        for stamp, result in other.results.items():
            self.results.setdefault(stamp, result)
        for stamp, code in other.codes.items():
            if len(self.codes.get(stamp, "")) < len(code) <= LONGEST_REPLAY:
                self.codes[stamp] = code

    def newest_first(self) -> list[Result]:
        return sorted(self.results.values(), key=lambda it: (it.order, it.stamp), reverse=True)

    def recent(self) -> list[Result]:
        """Those that may keep a replay for being recent, newest first."""
        results = self.newest_first()
        own = [it for it in results if EMBED not in it.marks][:RECENT_REPLAYS]
        embedded = [it for it in results if EMBED in it.marks][:RECENT_REPLAYS]
        stamps = {it.stamp: True for it in own + embedded}
        return [it for it in results if it.stamp in stamps]

    def best(self) -> dict[str, list[Result]]:
        """Each level's best times, the fastest first."""
        best: dict[str, list[Result]] = {}
        timed = [it for it in self.results.values() if BEST in it.marks]
        for result in sorted(timed, key=lambda it: (it.ms, it.order, it.stamp)):
            best.setdefault(result.level, []).append(result)
        return {level: results[:BEST_TIMES] for level, results in best.items()}

    def charts(self) -> dict[str, list[Result]]:
        """Each level's latest games, oldest first. Only boards of one size can be compared."""
        charts: dict[str, list[Result]] = {}
        for result in self.newest_first():
            if COUNTED in result.marks:
                chart = charts.setdefault(result.level, [])
                if len(chart) < CHARTED_GAMES and (not chart or chart[0].size == result.size):
                    chart.insert(0, result)
        return charts

    def trim(self) -> None:
        """Keep to the limits, and put results and codes in order, the most precious first."""
        best, recent = self.best().values(), self.recent()
        wanted = [it for place in range(BEST_TIMES) for each in best for it in each[place:][:1]]
        wanted += [it for it in recent if EMBED not in it.marks] + recent
        stamps = dict.fromkeys([it.stamp for it in wanted])
        codes, room = {}, ROOM
        for stamp in stamps:
            code = self.codes.get(stamp, "")
            if code and len(code) <= room:
                codes[stamp] = code
                room -= len(code)
        results = {}
        counts: dict[tuple[str, bool], int] = {}
        for result in self.newest_first():
            row, is_counted = (result.level, EMBED in result.marks), COUNTED in result.marks
            counts[row] = counts.get(row, 0) + int(is_counted)
            if result.stamp in stamps or (is_counted and counts[row] <= CHARTED_GAMES):
                results[result.stamp] = result
        self.results, self.codes = results, codes


def average_time(results: list[Result]) -> "int | None":
    times = [it.ms for it in results if it.is_fair_win]
    return sum(times) // len(times) if times else None


def share_won(results: list[Result]) -> float:
    return len([it for it in results if WON in it.marks]) / len(results)
