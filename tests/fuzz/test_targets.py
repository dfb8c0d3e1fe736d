"""The fuzzer runs only by hand. These keep its targets in step with the readers, without it."""

import pytest

from tests.fuzz import boards, catalogs, links, records, saves


@pytest.mark.parametrize("target", [saves, links, records], ids=lambda target: target.__name__)
def test_each_seed_is_accepted_and_none_with_a_wrong_start(target):
    verdicts = {
        (target.check(seed), target.check(b"board=?&" + seed[6:])) for seed in target.seeds()
    }
    assert verdicts == {(True, False)}


def test_each_board_seed_is_accepted_and_none_that_has_lost_its_end():
    verdicts = {(boards.check(seed), boards.check(seed[:-1] + b"~z")) for seed in boards.seeds()}
    assert verdicts == {(True, False)}


def test_the_catalog_seeds_are_the_sound_ones_and_then_the_broken_ones():
    verdicts = [catalogs.check(seed) for seed in catalogs.seeds()]
    assert verdicts == [True] * 4 + [False] * len(catalogs.BROKEN)


def test_mending_gets_a_changed_board_code_past_its_checksum():
    changed = "BBAKAAAAF_wAAAAAAAAAB3bcc18"
    assert not links.follow({"board": changed})
    assert links.follow({"board": links.mended(changed)})
