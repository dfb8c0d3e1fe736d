"""Plays in a release, and writes down what it stored, handed out and showed."""

import json

from tests.releases.capture.sitting import TODAY, YESTERDAY, Sitting, hidden
from tests.releases.visitor import SITE, squares

MOST_SQUARES_TO_CLEAR = 600  # more would make the tests slow
LAYOUT = ["......", "......", "*..*.*", "..*..."]
WRITTEN_FRAME = (
    f'<iframe src="{SITE}en/embed/?width=7&amp;height=5&amp;mines=6&amp;mode=safe-start'
    '&amp;theme=dark&amp;slot=Rätsel für Donnerstag" width="440" height="732"></iframe>'
)


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", "utf-8")


def at(query="", date=TODAY):
    return {"address": SITE + query, "date": date}


def post(name, code):
    return {"post": f"{name}.html", "code": code, "date": TODAY}


def capture_play(new_visitor, out):
    with new_visitor() as visitor:
        sitting = Sitting(new_visitor, visitor)
        player = visitor.arrive(at())
        for option, value in (("questions", True), ("score", True), ("theme", "dark")):
            player.choose(option, value)
        play_for_records(sitting)
        play_presets(sitting)
        play_other_boards(sitting)
        embeds = play_embeds(sitting)
        # A finished preset reopens only while it is the last game played.
        sitting.begin(at("?level=beginner"))
        sitting.take("flag", sitting.hidden(".")[0])
        sitting.strike()
        sitting.keep("lost", at(), "lost")
        storage = visitor.storage()

    with new_visitor(storage) as visitor:
        player = visitor.arrive(at())
        shown = {"place": at(), "records": visitor.records(), "options": visitor.options()}
        player.open_setup("records")
        with player.page.expect_download() as download:
            player.find("[data-export]").click()
        download.value.save_as(out / "records.txt")

    games = {name: reopen(new_visitor, storage, game) for name, game in sitting.games.items()}
    views = {name: first_view(new_visitor, place) for name, place in embeds.items()}
    write_json(out / "storage.json", storage)
    write_json(out / "profile.json", shown)
    write_json(out / "games.json", games)
    write_json(out / "links.json", sitting.links | link_with_uneven_start(new_visitor))
    write_json(out / "embeds.json", views)


def link_with_uneven_start(new_visitor):
    """The other links start at (3, 3), which would hide a reader that swaps x and y."""
    with new_visitor() as visitor:
        sitting = Sitting(new_visitor, visitor)
        sitting.begin(at("?level=easy"), start=(2, 6))
        sitting.keep_link("uneven start")
        return sitting.links


def play_for_records(sitting):
    for level, wins in (("easy", 1), ("easy", 1), ("easy", 0), ("easy", 1), ("beginner", 1)):
        sitting.begin(at(f"?level={level}"))
        sitting.win() if wins else sitting.strike()


def play_presets(sitting):
    visitor = sitting.visitor

    sitting.begin(place := at("?level=easy"))
    sitting.take("flag", sitting.hidden("*")[0])
    sitting.take("press new-game")
    sitting.keep("abandoned", place, "ready")

    sitting.begin(place := at("?level=medium"))
    sitting.make_every_kind_of_move()
    sitting.keep("marked", place, "playing")

    sitting.begin(place := at("?level=hard"))
    sitting.strike()
    sitting.take("press undo")
    sitting.take("flag", sitting.hidden("*")[0])
    sitting.keep("undone", place, "playing")

    sitting.begin(place := at("?level=intermediate"))
    sitting.keep_link("intermediate")
    sitting.make_every_kind_of_move()
    sitting.keep("shared", place, "playing")

    visitor.player.choose("disarm")
    sitting.begin(place := at("?level=expert"))
    sitting.keep_link("expert")
    sitting.strike()
    sitting.take("open", squares(visitor.player.rows, "!")[0])
    sitting.strike()
    sitting.keep("disarming", place, "disarming")

    visitor.arrive(place := at("?level=superhuman"))
    visitor.player.choose("disarm", False)
    sitting.layout = None
    sitting.take("flag", (1, 1))
    sitting.keep("not started", place, "ready")


def play_other_boards(sitting):
    sitting.begin(place := at("?width=13&height=7&mines=17"))
    sitting.keep_link("custom")
    sitting.take("press hint")
    sitting.visitor.player.wait_until("state.aided")
    sitting.make_every_kind_of_move()
    sitting.keep("custom with a hint", place, "playing")

    sitting.begin(place := at("?level=daily", YESTERDAY), given=True)
    sitting.make_every_kind_of_move()
    sitting.keep("daily", place, "playing")

    sitting.begin(place := at("?level=daily"), given=True)
    sitting.win()
    sitting.keep("daily won", place, "won")

    sitting.begin(place := at("?level=extraterrestrial"))
    sitting.keep_link("extraterrestrial")
    sitting.take("flag", sitting.hidden("*")[0])
    sitting.keep("large", place, "playing")

    sitting.begin(place := at(sitting.links["custom"]["address"].removeprefix(SITE)), given=True)
    sitting.make_every_kind_of_move()
    sitting.keep("linked", place, "playing")


def play_embeds(sitting):
    """Returns each embed's name and place."""
    page = sitting.visitor.arrive(at("de/?level=intermediate"))
    frame, address = sitting.copy_embed(page, "frame", "hard", "dark")
    element, _ = sitting.copy_embed(page, "element", "beginner", "light")
    board_frame, board_address = sitting.copy_embed(page, "frame", "board", "auto")
    board_element, _ = sitting.copy_embed(page, "element", "board", "dark")
    # As the manual has it. Its slot comes from the post's address.
    by_hand = element.splitlines()[0] + '\n<pencil-mines lang="de" level="medium"></pencil-mines>'
    places = {
        "frame": post("frame", frame),
        "element": post("element", element),
        "frame with a board": post("frame-with-a-board", board_frame),
        "element with a board": post("element-with-a-board", board_element),
        "element with no slot": post("element-with-no-slot", by_hand),
    }
    for name, place in places.items():
        sitting.begin(place, given="board" in name)
        if name == "element":
            sitting.win()
        else:
            sitting.make_every_kind_of_move()
        sitting.keep(name, place, "won" if name == "element" else "playing")

    sitting.visitor.arrive(written := post("frame-written-by-hand", WRITTEN_FRAME))
    sitting.layout = LAYOUT
    sitting.visitor.player.lay(LAYOUT, (0, 0))
    sitting.take("flag", (0, 2))
    sitting.keep("layout in a slot that is not ASCII", written, "playing")

    return places | {
        "frame written by hand": written,
        "frame with the daily": post("frame-with-the-daily", frame.replace("=hard", "=daily")),
        "address": {"address": address, "date": TODAY},
        "address with a board": {"address": board_address, "date": TODAY},
    }


def first_view(new_visitor, place):
    with new_visitor() as reader:
        player = reader.arrive(place)
        view = {"place": place, "state": reader.state()} | reader.look()
        if player.find("[data-mark=start]").count():
            view |= reader.open_given_board()
        return view


def reopen(new_visitor, storage, game):
    """Plays a saved game on to its end, and notes the state after each step."""
    with new_visitor(storage) as visitor:
        visitor.arrive(game["place"])
        game = game | {"reopened": visitor.state(), "steps": []}
        for step in steps_to_play_on(visitor, game["layout"]):
            visitor.take(step, game["layout"])
            game["steps"].append({"step": step, "state": visitor.state()})
        # How a given board counts is a rule of the build that ends it, and no part of its save.
        if "clear" in (each["step"] for each in game["steps"]) and not is_given(game):
            game["records"] = visitor.records()
        return game


def is_given(game):
    return "board" in str(game["place"]) or game["layout"] == LAYOUT


def steps_to_play_on(visitor, layout):
    """Each step is chosen from what the one before it left on screen."""
    status = visitor.player.status
    if layout is None:  # a later release may deal another board, so this stops short of one
        yield from ("flag 2 0", "reload")
        return
    if status == "won":
        yield "reload"
        return
    yield {"ready": "take-back", "lost": "press undo", "paused": "resume"}[status]
    for x, y in squares(visitor.player.rows, "!"):
        yield f"open {x} {y}"
    yield "flag {} {}".format(*hidden(visitor.player.rows, layout, "*")[0])
    yield "open {} {}".format(*hidden(visitor.player.rows, layout, ".")[0])
    yield from ("reload", "resume")
    if len(layout) * len(layout[0]) <= MOST_SQUARES_TO_CLEAR:
        yield "clear"


def capture_options(new_visitor, out):
    """A second profile, in which no option has its default."""
    choices = dict.fromkeys(("flip", "questions", "disarm", "score"), True)
    choices |= {"chording": False, "vibration": False, "hold": "800", "theme": "light"}
    with new_visitor(locale="de-AT") as visitor:
        player = visitor.arrive(at())
        player.find("[data-language-offer] button").click()
        for option, value in choices.items():
            player.choose(option, value)
        player.open_setup()
        player.find("[data-mode=no-guess]").uncheck()
        player.find("[data-mode=random]").check()
        storage = visitor.storage()
    with new_visitor(storage, "de-AT") as visitor:
        visitor.arrive(at())
        shown = {"place": at(), "locale": "de-AT", "options": visitor.options()}
    write_json(out / "options.json", shown | {"storage": storage})
