from datetime import date, timedelta

import pytest

from pencil_mines.dealing.dates import FIRST_DAY, BadDate, check_day, read_date, write_date


def test_day_numbers_agree_with_the_standard_library():
    for day in [*range(20_000, 22_000), *range(-719_162, 2_932_897, 997)]:
        text = (date(1970, 1, 1) + timedelta(day)).isoformat()
        assert (write_date(day), read_date(text)) == (text, day)


@pytest.mark.parametrize(
    "text",
    [
        *("2027-02-29", "2100-02-29", "2026-04-31", "2026-13-01", "2026-00-10", "2026-01-00"),
        *("03-01-2027", "2027-1-3", "2027/01/03", "-027-01-03", "2027--1-03", "2027-01-0²"),
        *("", "today", "9" * 100_000, 20270103, ["2027-01-03"]),
    ],
    ids=lambda text: str(text)[:12],
)
def test_anything_but_a_real_date_is_refused(text):
    with pytest.raises(BadDate, match="must be a real one") as refusal:
        read_date(text)
    assert len(str(refusal.value)) < 120


def test_a_board_exists_from_the_first_day_until_today():
    for day, today in ((FIRST_DAY, 20_800), (20_800, 20_800), (5, 5)):
        check_day(day, today)
    for day, why in ((FIRST_DAY - 1, "before 2026-01-01"), (20_801, "in the future")):
        with pytest.raises(BadDate, match=why):
            check_day(day, 20_800)
