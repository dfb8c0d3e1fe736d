"""<pencil-mines> as a program drives it."""

import brotli
import pytest

from tests.builder.hosting.playing import LAYOUT, START, begin, enter, resume, win
from tests.support.player import Player
from tests.support.sites import build_site

pytestmark = pytest.mark.long

ROWS = LAYOUT.split()
ATTRIBUTES = {"level": "hard", "width": "9", "height": "8", "mines": "7", "mode": "random"}
ATTRIBUTES |= {"theme": "dark", "board": "x", "paper": "fff", "grid": "eee", "ink": "000"}
ATTRIBUTES |= {"accent": "00f", "lang": "de", "save-slot": "mine"}
ATTRIBUTES |= {"logic": "tough", "date": "2026-01-03", "replay": "x", "lesson": "1-1"}
# Calls a method, and gives its state or its error.
CALL = """([name, args]) => game[name](...args).catch((error) => (
    { isError: error instanceof Error, name: error.name, cause: error.message }
))"""
# Sends a call as the element does, from the window that runs this, and gives its answer.
ASK = """([name, args]) => new Promise((resolve) => {
    addEventListener("message", ({ data }) => data?.value?.id === 77 && resolve(data.value));
    frames[0].postMessage({ message: "call", value: { id: 77, name, arguments: args } }, "*");
})"""
# The game hears messages in order, so it has dealt with the earlier ones when this one arrives.
STRIKE_A_MINE = """() => {
    const holder = top.game?.shadowRoot ?? top.document;
    const frame = holder.querySelector("iframe").contentWindow;
    const value = { id: 1, name: "reveal", arguments: [1, 3] };
    frame.postMessage({ message: "call", value }, "*");
    frame.postMessage("last", "*");
}"""
AWAIT_LAST = (
    """() => addEventListener("message", ({ data }) => (window.last ||= data === "last"))"""
)
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
})"""


def call(page, name, *arguments):
    return page.evaluate(CALL, [name, arguments])


def stored(page, key):
    return page.evaluate("key => localStorage.getItem(`pencil-mines:/mines/:${key}`)", key)


def test_the_script_is_within_four_kilobytes_with_every_language():
    assert len(brotli.compress(build_site(languages=None)["widget.js"])) <= 4000


def test_a_call_loads_a_distant_game_and_each_method_gives_the_state(post, context):
    requests = []
    context.on("request", lambda request: requests.append(request.url.rpartition("/")[2]))
    page = post('<div style="height:5000px"></div><pencil-mines id="game"></pencil-mines>')
    Player(page).settle()
    assert set(requests) == {"post.html", "widget.js"}

    assert call(page, "newGame", {"layout": ROWS, "start": START})["status"] == "playing"
    assert [event["name"] for event in page.evaluate("heard")] == ["ready", "start"]
    assert call(page, "flag", 4, 2)["rows"][2][4] == "F"
    assert call(page, "pause")["rows"] is None
    assert call(page, "resume")["status"] == "playing"
    hint = call(page, "hint")["hint"]
    assert (ROWS[hint["y"]][hint["x"]] == "*") == hint["isMine"]
    assert call(page, "reveal", 1, 3)["status"] == "lost"
    assert call(page, "state")["minesLeft"] == 1
    assert call(page, "newGame")["status"] == "ready"
    assert page.evaluate("scrollY") == 0


def test_bad_arguments_reject_with_the_cause_and_cost_no_best_time(post):
    page = post('<pencil-mines id="game" level="beginner"></pencil-mines>')
    for name, arguments, error, cause in (
        ("reveal", (9, 0), "BadArgument", "(9, 0) is not a square of a 9 by 9 board"),
        ("flag", (), "BadArgument", "is not a square"),
        ("flag", ("1", 1.5), "BadArgument", "('1', 1.5)"),
        ("newGame", ({"level": "harder"},), "BadArgument", "'harder'"),
        ("newGame", ("hard",), "BadArgument", "must be an object"),
        ("newGame", ({"width": 3, "height": 3, "mines": 9},), "ImpossibleBoard", "not 9"),
    ):
        refusal = call(page, name, *arguments)
        assert (refusal["isError"], refusal["name"]) == (True, error)
        assert cause in refusal["cause"]
    assert "plain data" in page.evaluate("game.newGame(window).catch((error) => error.message)")
    reader = enter(page)
    assert clear_a_dealt_board(reader, lambda x, y: reader.call("reveal", x, y)) == "won"
    assert reader.find("[data-game]").get_attribute("data-best") == ""


def clear_a_dealt_board(reader, reveal):
    """The mines are read from the saved game, as no player could."""
    reveal(4, 4)
    saved = "Object.entries(localStorage).find(([key]) => key.includes(':game/'))[1]"
    mined = int(reader.where.evaluate(saved).split("\nmined ")[1].split()[0], 16)
    for y in range(9):
        for x in range(9):
            if not mined >> (y * 11 + x) & 1 and reader.rows[y][x] == "#":
                reveal(x, y)
    return reader.status


@pytest.mark.parametrize("driven", ["newGame", "reveal"])
def test_a_game_that_the_host_drives_sets_no_best_time(post, driven):
    page = post('<pencil-mines id="game" level="beginner"></pencil-mines>')
    reader = enter(page)
    call(page, *{"newGame": ("newGame", {"level": "beginner"}), "reveal": ("reveal", 4, 4)}[driven])
    assert clear_a_dealt_board(reader, lambda x, y: reader.call("reveal", x, y)) == "won"
    assert reader.find("[data-game]").get_attribute("data-best") is None
    assert stored(reader.where, "records") is None


def test_each_attribute_has_a_property_which_may_be_set_before_the_script_runs(post):
    page = post(
        '<pencil-mines id="game"></pencil-mines><script>game.level = "medium"</script>'
        '<pencil-mines id="other" hidden></pencil-mines>'
    )
    assert call(page, "state")["level"] == "medium"
    assert page.evaluate("(game.level = 'hard', game.state())")["level"] == "hard"
    other = page.locator("#other")
    for attribute, value in ATTRIBUTES.items():
        name = attribute.replace("-s", "S")
        other.evaluate("(element, [name, value]) => (element[name] = value)", [name, value])
        assert other.get_attribute(attribute) == value
        other.evaluate("(element, name) => element.setAttribute(name, 'new')", attribute)
        assert other.evaluate("(element, name) => element[name]", name) == "new"
    page.evaluate("other.level = null; other.theme = undefined")
    assert (other.get_attribute("level"), other.get_attribute("theme")) == (None, None)


def test_the_logic_and_the_date_reach_the_game(post):
    page = post('<pencil-mines id="game" level="daily" date="2026-01-01"></pencil-mines>')
    assert call(page, "state")["date"] == "2026-01-01"
    page = post('<pencil-mines id="game" logic="gentle"></pencil-mines>', "another.html")
    assert call(page, "state")["logic"] == "gentle"


def test_no_call_is_left_unanswered(post):
    page = post('<pencil-mines id="game"></pencil-mines>')
    cause = "(promise) => promise.then(() => 'answered', (error) => error.message)"
    outcomes = page.evaluate(
        f"""async () => {{
            const element = game, cause = {cause};
            const waiting = cause(element.state());
            element.level = "hard";
            await waiting;
            const sent = cause(element.state());
            element.level = "medium";
            const removed = cause(element.state());
            element.remove();
            return Promise.all([waiting, sent, removed, cause(element.state())]);
        }}"""
    )
    assert outcomes == [
        "answered",
        "the game was loaded again before it answered",
        "the element was taken out of the page",
        "the element is not in a page",
    ]


def test_a_game_that_fails_to_load_rejects_and_the_next_call_tries_again(post, context):
    context.route("**/embed/*", lambda route: route.fulfill(body="Sign in to this network"))
    page = post('<pencil-mines id="game" hidden></pencil-mines>')
    with Player(page).timers_stopped():
        page.evaluate("void (window.first = game.state().catch((error) => error.message))")
        page.wait_for_function("() => stoppedTimers.length")
    assert "could not be loaded" in page.evaluate("first")
    context.unroute("**/embed/*")
    assert call(page, "state")["status"] == "ready"


def test_a_frame_that_is_reloaded_into_a_failure_leaves_no_call_unanswered(post, context):
    page = post('<pencil-mines id="game"></pencil-mines>')
    reader = enter(page)
    call(page, "state")
    context.route("**/embed/*", lambda route: route.fulfill(body="Sign in to this network"))
    with Player(page).timers_stopped():
        reader.where.evaluate("location.reload()")
        page.wait_for_function("() => stoppedTimers.length")
        page.evaluate("void (window.first = game.state().catch((error) => error.message))")
    assert "could not be loaded" in page.evaluate("first")
    context.unroute("**/embed/*")
    page.evaluate("game.theme = 'dark'")
    assert enter(page).find("html").get_attribute("data-theme") == "dark"


def test_the_theme_and_colours_change_live_even_where_nothing_can_be_saved(post, context):
    context.add_init_script(BLOCK_STORAGE)
    page = post('<pencil-mines id="game"></pencil-mines>')
    reader = enter(page)
    rows = begin(reader)
    paper = "(colour) => getComputedStyle(document.documentElement).backgroundColor === colour"
    for change, colour in (
        ("game.theme = 'dark'", "rgb(31, 39, 41)"),
        ("game.paper = '#fde'", "rgb(255, 221, 238)"),
        ("game.paper = 'pink'", "rgb(31, 39, 41)"),
        ("game.theme = null", "rgb(251, 247, 236)"),
    ):
        page.evaluate(change)
        reader.where.wait_for_function(paper, arg=colour)
    assert (reader.status, reader.rows) == ("playing", rows)
    win(reader)


def test_the_frame_obeys_no_window_but_its_parent(post):
    page = post('<iframe srcdoc="An advert"></iframe><pencil-mines id="game"></pencil-mines>')
    call(page, "state")
    reader = enter(page, 1)
    rows = begin(reader)
    reader.where.evaluate(AWAIT_LAST)
    advert = page.locator("iframe[srcdoc]").element_handle().content_frame()
    advert.evaluate(STRIKE_A_MINE)
    reader.where.wait_for_function("() => window.last")
    assert reader.rows == rows


def test_a_host_cannot_reach_the_games_of_the_sites_own_pages(player, blog, site_url):
    rows = begin(player.go(site_url))
    address = f"{site_url}en/embed/#widget=1"
    record = "<script>heard = []; onmessage = ({ data }) => heard.push(data.message)</script>"

    page = blog(f'{record}<iframe src="{address}" width="400" height="600"></iframe>')
    reader = enter(page)
    assert resume(reader) == rows
    reader.call("hint")  # so the code that answers calls has loaded
    reader.where.evaluate(AWAIT_LAST)
    page.evaluate(STRIKE_A_MINE)
    reader.where.wait_for_function("() => window.last")
    assert reader.rows == rows
    reader.call("reveal", 1, 3)
    reader.do("undo")
    assert set(page.evaluate("heard")) <= {"height"}

    page = blog(f'{record}<iframe src="{address}&slot=a" width="400" height="600"></iframe>')
    page.wait_for_function("() => heard.includes('ready')")
    assert page.evaluate(ASK, ["state", []])["state"]["status"] == "ready"
    page.evaluate("(address) => (frames[0].location = address)", address + "&level=easy&theme=dark")
    page.frame_locator("iframe").locator("html[data-theme=dark]").wait_for()
    for name in ("state", "newGame"):
        assert page.evaluate(ASK, [name, []]) == {
            "id": 77,
            "error": {"name": "GameError", "message": "the frame has left its slot"},
        }
