"""The events that a publisher's scripts hear on the site's own pages."""

import pytest

from pencil_mines_builder.pack import pack_page
from tests.game.web.test_late_code import late_code_held
from tests.game.web.test_start import loading
from tests.support.boards import HELD_CLOCK, SMALL
from tests.support.serving import serve
from tests.support.sites import build_site, settings_for, write_files

pytestmark = pytest.mark.long

LISTEN = """window.heard = [];
for (const name of ["start", "win", "loss"]) {
  document.addEventListener(`pencil-mines:${name}`, ({ target, detail }) => {
    heard.push([name, detail, target.dataset.status]);
  });
}"""
WITH_SCRIPT = """{% extends "shipped/page.html" %}
{% block head %}<script defer src="{{ root }}listen.js"></script>{% endblock %}"""


def heard(player):
    return player.where.evaluate("heard")


def names(player):
    return [name for name, _, _ in heard(player)]


def test_each_event_bubbles_from_the_game_with_its_detail_once_the_move_is_drawn(visit):
    player = visit(before=f"{HELD_CLOCK}; {LISTEN}")
    player.lay(SMALL)
    player.click(0, 0)
    player.where.evaluate("pass(1500)")
    player.click(0, 2)
    player.do("undo")
    player.clear(SMALL)
    assert heard(player) == [
        ["start", {"level": "custom", "elapsedMs": 0, "aided": False}, "playing"],
        ["loss", {"level": "custom", "elapsedMs": 1500, "aided": False}, "lost"],
        ["win", {"level": "custom", "elapsedMs": 1500, "aided": True}, "won"],
    ]
    assert (player.reload().status, heard(player)) == ("won", [])


def test_a_packed_page_fires_them_and_one_move_can_both_start_and_win(visit, tmp_path):
    page = tmp_path / "mines.html"
    page.write_bytes(pack_page(settings_for(), "en", warn=pytest.fail))
    player = visit(page.as_uri(), before=LISTEN)
    player.lay("... ... ..*", (0, 0))
    assert names(player) == ["start", "win"]


def test_a_listener_may_start_another_game(visit):
    again = "addEventListener('pencil-mines:loss', () => pencilMines.newGame({ level: 'hard' }))"
    player = visit(before=again)
    player.lay(SMALL, (0, 0))
    player.click(0, 2)
    player.wait_until("state.level == 'hard'")
    assert (player.status, set("".join(player.drawn))) == ("ready", {"#"})


def test_the_first_move_is_heard_before_the_late_code_arrives(visit, site):
    player = visit(wait=False, before=LISTEN)
    with late_code_held(player, site):
        player.click(3, 4)
        player.wait_for("playing")
        assert names(player) == ["start"]
    assert names(player) == ["start"]


def test_a_slow_deferred_script_hears_a_tap_made_while_the_game_loaded(visit, runtime, tmp_path):
    write_files(tmp_path, {"templates/page.html": WITH_SCRIPT})
    with serve(build_site(tmp_path, runtime=runtime)) as url:
        player, held = visit(wait=False), []
        player.page.route("**/listen.js", lambda route: held.append(route))
        with loading(player, url):
            player.click(3, 4)
        player.wait_for("playing")
        held[0].fulfill(body=LISTEN, content_type="text/javascript")
        player.page.wait_for_load_state()
        assert names(player) == ["start"]


def test_an_embeds_own_page_fires_none(visit):
    player = visit("en/embed/", before=LISTEN)
    player.lay(SMALL, (0, 0))
    assert (player.status, heard(player)) == ("playing", [])
