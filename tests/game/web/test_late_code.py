"""The code and the words that load after the game has started may be slow, or arrive damaged."""

import json
from contextlib import closing, contextmanager

import pytest

from tests.builder.hosting.failures import (
    FOR_EVER,
    HTML,
    FailingHost,
    answers,
    half,
    only,
    resets,
    sends,
    stalls,
)
from tests.support.boards import SMALL
from tests.support.sites import build_site, write_files

pytestmark = pytest.mark.long

LATE = ("extras", "words")
DAMAGE = {
    "cut short": sends(half, FOR_EVER),
    "empty": sends(lambda script: b"", FOR_EVER),
    "a page": answers(200, headers=HTML | FOR_EVER),
    "a reset": resets,
}
# Unmodified Brython goes on to ask the host for a module that it lacks, which the policy forbids.
COMPLAINTS = ("Unexpected", "unexpected", "missing )", "ERR_", "Content Security Policy")
ASK_FOR_HINT = "() => { window.asked = pencilMines.hint().then(() => 'given', String); }"


@pytest.fixture(scope="module")
def host(runtime):
    with closing(FailingHost(build_site(runtime=runtime))) as host:
        yield host


@contextmanager
def late_code_held(player, url, script="extras"):
    held = []
    player.page.route(f"**/{script}.*.js", lambda route: held.append(route))
    player.page.goto(url, wait_until="commit")
    player.wait_until_playable()
    yield
    while not held:
        player.page.evaluate("0")
    held[0].continue_()
    player.find("[data-turn-to][aria-current]").first.wait_for(state="attached")


@pytest.mark.parametrize("script", LATE)
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_told_and_a_retry_gets_past_the_browsers_cache(visit, host, damage, script):
    with host.failing(only(f"^assets/{script}", DAMAGE[damage])):
        player = visit(host.url, expected=COMPLAINTS)
        player.do("setup")
        player.find(".line:has-text('load')").wait_for()
    player.find(".line button:has-text('Try again')").click()
    player.find("#setup[open]").wait_for()
    assert "load" not in player.message


@pytest.mark.parametrize("script", LATE)
def test_a_download_that_stalls_is_given_up_and_tried_again(visit, host, script):
    catch_patience = """const set = setTimeout;
        window.setTimeout = (call, ms) => ms == 20000 ? (window.giveUp = call, 0) : set(call, ms)"""
    player = visit(wait=False, before=catch_patience, expected=("ERR_",))
    stall = only(
        f"^assets/{script}", lambda *asked: "retry" not in asked[0].path and stalls(*asked)
    )
    with host.failing(stall):
        player.page.goto(host.url, wait_until="commit")
        player.wait_until_playable().lay(SMALL, (0, 0))
        player.page.evaluate(ASK_FOR_HINT)
        player.page.evaluate("giveUp()")
        assert "could not be loaded" in player.page.evaluate("asked")
        assert "load" in player.message
        assert player.call("hint")["hint"] is not None


def test_requests_about_a_game_do_not_reach_the_next_one(visit, site):
    player = visit(wait=False)
    with late_code_held(player, site):
        player.lay(SMALL, (0, 0))
        for command in ("hint", "odds", "share"):
            player.do(command)
        player.page.evaluate(ASK_FOR_HINT)
        player.lay(SMALL, (0, 0))
        assert "another game" in player.page.evaluate("asked")
    assert_unaided(player)


def test_a_hint_asked_before_the_first_move_does_not_aid_the_game(visit, site):
    player = visit(wait=False)
    with late_code_held(player, site):
        player.lay(SMALL)
        player.do("hint")
        player.call("reveal", 0, 0)
    assert_unaided(player)


@pytest.mark.parametrize("script", LATE)
def test_a_request_about_the_same_game_is_answered_when_both_have_arrived(visit, site, script):
    player = visit(wait=False)
    with late_code_held(player, site, script):
        player.lay(SMALL, (0, 0))
        player.do("hint")
    player.wait_until("state.aided")


def test_a_publishers_wording_of_a_late_message_shows_as_typed_from_disk(visit, runtime, tmp_path):
    wording = """Zuerst </script> "öffnen" \\ 'ß' 地雷"""
    entry = f'msgctxt "game.hint.too_early"\nmsgid "Open a square first."\nmsgstr {quoted(wording)}'
    write_files(tmp_path, {"locales/de/LC_MESSAGES/messages.po": entry})
    write_files(tmp_path / "dist", build_site(tmp_path, runtime=runtime))
    player = visit((tmp_path / "dist/de/index.html").as_uri(), expected=("manifest", "ERR_FAILED"))
    player.do("hint")
    player.find(".line:has-text('Zuerst')").wait_for()
    assert wording in player.find(".line").inner_text()


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def assert_unaided(player):
    player.settle()
    assert (player.status, player.state["aided"]) == ("playing", False)
    assert player.find("dialog[open], [data-do=odds][aria-pressed=true]").count() == 0
