"""A player who leaves games behind in every state, and notes where to find them."""

from tests.releases.visitor import squares

YESTERDAY, TODAY = "2026-12-13", "2026-12-14"


class Sitting:
    """One player's games. Each board's mines are learnt from its link, in another profile."""

    def __init__(self, new_visitor, visitor):
        self._new_visitor, self.visitor = new_visitor, visitor
        self.games, self.links = {}, {}
        self.layout = None

    def begin(self, place, given=False, start=(3, 3)):
        player = self.visitor.arrive(place)
        self.take("open", self.visitor.first_square() if given else start)
        assert player.status == "playing"
        self.layout = self.board_at(self.share_link())["layout"]

    def share_link(self, copy=False):
        """Only copying the link marks the game as shared."""
        player = self.visitor.player
        player.do("share")
        player.find("#share[open]").wait_for()
        link = player.find("#share input").input_value()
        if copy:
            player.find("#share .primary").click()
        player.find("#share [data-close]").click()
        player.wait_for("playing")
        return link

    def board_at(self, address):
        with self._new_visitor() as friend:
            friend.arrive({"address": address, "date": TODAY})
            return friend.open_given_board()

    def keep_link(self, name):
        link = self.share_link(copy=True)
        self.links[name] = {"address": link, "date": TODAY} | self.board_at(link)

    def take(self, step, square=()):
        self.visitor.take(" ".join([step, *map(str, square)]), self.layout)

    def hidden(self, sign):
        return hidden(self.visitor.player.rows, self.layout, sign)

    def make_every_kind_of_move(self):
        """A flag, a question mark, a mark taken off, a wrong flag, a chord and an opening."""
        self.chord()
        first, second, third, *_ = self.hidden("*")
        for square in (first, second, second, third, third, third, self.hidden(".")[-1]):
            self.take("flag", square)
        self.take("open", self.hidden(".")[0])

    def chord(self):
        rows = self.visitor.player.rows
        safe, mines = self.hidden("."), self.hidden("*")
        number = next(each for each in squares(rows, "12345") if beside(each, safe))
        for mine in beside(number, mines):
            self.take("flag", mine)
        self.take("open", number)

    def win(self):
        while safe := self.hidden("."):
            self.take("open", safe[0])
        assert self.visitor.player.status == "won"

    def strike(self):
        self.take("open", self.hidden("*")[0])

    def keep(self, name, place, status):
        assert self.visitor.player.status == status, name
        self.games[name] = {"place": place, "layout": self.layout}

    def copy_embed(self, page, form, level, theme):
        """`page` is open already. Returns the code and the bare address."""
        for name, value in (("form", form), ("level", level), ("theme", theme)):
            page.find(f"[data-embed-{name}]").select_option(value)
        page.find("[data-embed-copy]").click()
        page.find("[data-embed-copied]:not(:empty)").wait_for()
        fields = ("textarea[data-embed-code]", "[data-embed-address]")
        return [page.find(field).input_value() for field in fields]


def hidden(rows, layout, sign):
    """The unmarked hidden squares that are safe (".") or mines ("*")."""
    return [(x, y) for x, y in squares(rows, "#") if layout[y][x] == sign]


def beside(square, others):
    return [(x, y) for x, y in others if max(abs(x - square[0]), abs(y - square[1])) == 1]
