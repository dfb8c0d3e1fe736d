"""Other programs' boards, as people paste and save them."""

from pencil_mines.dealing.first_square import find_first_square
from pencil_mines.dealing.rng import Rng
from pencil_mines.rules.grid import Grid
from pencil_mines.rules.layout import Layout
from pencil_mines.sharing.board_code import encode_board
from pencil_mines.sharing.other_boards.faults import BoardFault
from pencil_mines.sharing.other_boards.mbf import write_mbf
from pencil_mines.sharing.other_boards.reading import LONGEST_TEXT, read_file, read_text
from pencil_mines.sharing.other_boards.sha1 import number_of, numbered_digests
from pencil_mines.sharing.other_boards.writing import write_text
from pencil_mines.steps import finish
from tests.game.checks import refused

RUNS_IN_BROWSER_TOO = True

MINES = "46c00088080n02000igs88690102024300000200g200260c0100"
PTT = "?b=1616&m=" + MINES
HEX = "c0d6254bc6da9d1f40490"
TATHAM = "9x9:7,8,m" + HEX
ROWS = ["..*.", "....", "*..."]
SMALL = Layout.from_rows(ROWS)
MBF = [4, 3, 0, 2, 2, 0, 0, 2]
CODE = encode_board(SMALL, (3, 2))


def read(text):
    return finish(read_text(text))


def read_bytes(data):
    return finish(read_file(data, "".join([chr(byte) for byte in data])))


def fault_in(source):
    with refused(BoardFault) as refusal:
        read(source) if isinstance(source, str) else read_bytes(source)
    return refusal.error.fault, refusal.error.line, refusal.error.column


def as_pasted(text):
    half = len(text) - 8
    return [
        f"\ufeff  {text} \r\n",
        f"\n\n{text}\u200b\n\n",
        f"```\n{text}\n```",
        f"```text\r\n{text}\r\n```\r\n",
        f"```{text}```",
        f"`{text}`",
        f"<{text}>",
        f"“{text}”",
        f"({text}).",
        f"{text}!",
        f"{text}。",
        f"{text} and good luck",
        f"{text[:half]}\r\n  {text[half:]}",
    ]


def test_a_ptt_link_gives_its_known_board():
    layout, start = read(PTT)
    assert (layout.width, layout.height, layout.mines, layout.three_bv) == (16, 16, 40, 79)
    assert (layout.rows[0], start) == ("..*....**..**...", None)


def test_a_masked_id_gives_its_known_board():
    layout, start = read(TATHAM)
    assert (layout.width, layout.height, layout.mines, layout.three_bv) == (9, 9, 10, 14)
    assert (layout.rows[0], start) == ("..*..*...", (7, 8))


def test_sha1_is_right_over_several_blocks():
    digest = finish(numbered_digests([ord("a")] * 120, 1))
    assert hex(number_of(digest)) == "0x13893ea2c76d716ea0bea847ec9d78285b63cc7b"


def test_a_ptt_link_is_read_however_it_is_pasted():
    board, address = read(PTT), f"https://example.org:8080/zini/?b=2&m={MINES}"
    for text in [
        *as_pasted(address),
        f"b=2&m={MINES}",
        f"m={MINES.upper()}&b=1616",
        f"b = 2 & m = {MINES}",
        f"https://example.org/#/game/board-editor?tab=1&b=2&x-m=3&m={MINES}&from=chat",
        f"https://example.org/?b=2&amp;m={MINES}#top",
        f"https://example.org/out?to=https%3A%2F%2Fexample.org%2F%3Fb%3D2%26m%3D{MINES}&h=1",
        f"12:30 Try this one: [{address}]({address})",
    ]:
        assert read(text) == board, text


def test_an_id_is_read_however_it_is_pasted():
    board = read(TATHAM)
    for text in [
        *as_pasted(TATHAM),
        f"9:7,8,m{HEX}",
        f"9x9n10aX7Y8:7,8,m{HEX.upper()}",
        f"9 × 9 : 7, 8, m {HEX}",
        f"12:30 Game 2 {TATHAM}",
        f"http://127.0.0.1:8000/mines.html#{TATHAM}",
        f"https://example.org/mines.html#9x9%3A7%2C8%2Cm{HEX}",
        f"https://example.org/mines.html%25239x9%253A7%252C8%252Cm{HEX}",
    ]:
        assert read(text) == board, text
    assert read(f"9x9:m{HEX}") == (board[0], None)
    assert read("4x3:3,2,u208") == read("4x3:3,2,208") == (SMALL, (3, 2))


def test_this_games_own_codes_and_links_are_read():
    for text in [
        *as_pasted(CODE),
        *as_pasted(f"https://example.org/en/?theme=dark#board={CODE}"),
        f"#board={CODE}&slot=1",
        f'<pencil-mines board="{CODE}"></pencil-mines>',
    ]:
        assert read(text) == (SMALL, (3, 2)), text


def test_rows_are_read_however_they_are_written():
    for text in (
        "..*.\n....\n*...",
        "\ufeff..*.\r\n....\r\n*...\r\n",
        "..*.\r....\r*...",
        "..*.\n\n    ....\t\n\n    *...  \n",
        "```\n..*.\n....\n*...\n```",
        "```..*.\n....\n*...```",
        ". . * .\n. . . .\n* . . .",
        ".,.,*,.\n.,.,.,.\n*,.,.,.\n,,,",
        '["..*.", "....", "*..."]',
        "．．＊．\n．．．．\n＊．．．",
        "ooXo\noooo\nxooo",
        "--💣-\n----\n💣---",
        "0010\n0000\n1000",
        "[[0, 0, 1, 0], [0, 0, 0, 0], [1, 0, 0, 0]]",
        "00*0\n0000\n*000",
        "01*1\n1211\n*100",
        ".1*1\n1211\n*1..",
    ):
        assert read(text) == (SMALL, None), text
    assert read("01\n00\n00\n00")[0].rows == [".*", "..", "..", ".."]


def test_an_mbf_file_is_read_as_bytes_or_as_hex():
    assert write_mbf(SMALL) == MBF
    assert read("B0 0A 00 02 01 01 02 02")[0].width == 176  # though it starts like a board code
    assert read_bytes(MBF) == read_bytes([4, 3, 0, 2, 0, 2, 2, 0]) == (SMALL, None)
    for text in (
        "04 03 00 02 02 00 00 02",
        "\ufeff04 03 00 02\r\n02 00\r\n00 02.\r\n",
        "```\n04\t03  00 02 02 00 00 02\n```",
        "[0x04, 0x03, 0x00, 0x02, 0x02, 0x00, 0x00, 0x02]",
        "0403000202000002",
    ):
        assert read(text) == read_bytes([ord(each) for each in text.lstrip("\ufeff")]), text
        assert read(text) == (SMALL, None), text


def test_what_holds_no_board_is_refused_by_name():
    for text, fault in (
        (" \n\ufeff", "empty"),
        ("9x9n10#123", "seed"),
        ("https://example.org/mines.html#9x9n10%23123", "seed"),
        ("9x9:r10,u,0123abcd", "undealt"),
        ("001F#\n0012#\n0001#", "position"),
        ("5x3x2\n001FH\n0012H\n0001H", "position"),
        ("..1*\n..2.\n..1.", "position"),
        ("F##\n###", "position"),
        ("```\n```", "empty"),
        ("https://example.org/en/solver/#position=1-5-3-2-B19aB12aC1a-e496", "position"),
        ("https://example.org/en/?level=easy", "no_board"),
        ("https://example.org/?b=1", "half_link"),
        (write_text(SMALL, (3, 2), "discord"), "discord"),
        ("Good morning to you", "unknown"),
        ("**\n**", "no_safe"),
        ("2x2:uf", "no_safe"),
        ("." * (LONGEST_TEXT + 1), "too_long"),
    ):
        assert fault_in(text)[0] == fault, text[:80]


def test_a_fault_has_its_place():
    for source, fault in (
        (PTT[:-1], ("length", 1, 11)),
        (PTT + "0", ("length", 1, 11)),
        (PTT[:20] + "z" + PTT[21:], ("stray", 1, 21)),
        (PTT[:-1] + "1", ("off_board", 1, 62)),
        ("?b=5100&m=0", ("size", 1, 4)),
        ("?b=" + "9" * 5000 + "&m=0", ("size", 1, 4)),
        ("\n" + TATHAM[:-3], ("length", 2, 10)),
        ("9x9:7,", ("length", 1, 7)),
        ("9x9:9,8,m" + HEX, ("off_board", 1, 5)),
        ("9x9:7,8,m" + HEX[:5] + "-" + HEX[6:], ("stray", 1, 15)),
        ("9x9n10:7,8,md" + HEX[1:], ("mine_count", 1, 5)),
        ("501x1:u0", ("size", 1, 1)),
        (TATHAM + "\n4x3:u208", ("several", 2, 1)),
        ("#board=" + CODE[:-1], ("damaged", 1, 8)),
        (CODE[:-1], ("damaged", 1, 1)),
        ("..*.\n..?.\n*...", ("square", 2, 3)),
        ("..*.\n..X.\n*...", ("square", 2, 3)),
        ("..*.\n...\n*...", ("row_length", 2, 3)),
        ("." * 501, ("size", 1, 501)),
        (".\n" * 501, ("size", 501, 1)),
        ("04 03 00 02 02 00 0 02", ("pair", 1, 19)),
        ("04 03 00 02\n02 00\n04 02", ("off_board", 3, 1)),
        (MBF[:-1], ("bytes", 0, 0)),
        ([*MBF, 0], ("bytes", 0, 0)),
        ([4, 0, 0, 0], ("size", 0, 2)),
        ([4, 3, 0, 2, 2, 0, 0, 3], ("off_board", 0, 7)),
        ([4, 3, 0, 2, 2, 0, 2, 0], ("repeated", 0, 7)),
    ):
        assert fault_in(source) == fault, source[:80]


def test_a_ptt_size_is_spelt_as_its_readers_cut_it():
    for width, height, size in ((9, 9, "1"), (30, 16, "3"), (30, 8, "3008"), (8, 30, "830")):
        assert f"?b={size}&m=0" in write_text(Layout(Grid.of(width, height), 0), None, "ptt")


def test_discord_shows_only_the_opening():
    assert write_text(SMALL, (3, 2), "discord").split("\n") == [
        "||:zero:||||:one:||||:boom:||||:one:||",
        "||:one:||:two::one::one:",
        "||:boom:||:one::zero::zero:",
    ]
    assert write_text(SMALL, (1, 0), "discord").count("||") == 22
    assert write_text(SMALL, None, "discord").count("||") == 24


def test_a_format_that_cannot_hold_a_board_says_so():
    for width, height, name, fault in (
        (5, 100, "ptt", "ptt_shape"),
        (256, 2, "mbf", "mbf_side"),
        (16, 16, "discord", "discord_length"),
        (500, 500, "discord", "discord_length"),
    ):
        with refused(BoardFault) as refusal:
            write_text(Layout(Grid.of(width, height), 0), None, name)
        assert refusal.error.fault == fault


def test_seeded_boards_survive_each_format():
    rng = Rng(14)
    for _ in range(12):
        grid = Grid.of(1 + rng.below(31), 1 + rng.below(17))
        start = (rng.below(grid.width), rng.below(grid.height))
        mined = rng.tosses(grid.bits) & rng.tosses(grid.bits) & (grid.all ^ grid.square(*start))
        layout = Layout(grid, mined)
        assert read(write_text(layout, start, "tatham")) == (layout, start)
        assert read_bytes(write_mbf(layout)) == (layout, None)
        for name in ("ptt", "mbf", "rows"):
            assert read(write_text(layout, start, name)) == (layout, None)


def test_a_board_gets_the_same_first_square_in_every_runtime():
    assert finish(find_first_square(read(TATHAM)[0])) == ((5, 4), True)
    assert finish(find_first_square(read(PTT)[0])) == ((13, 4), True)
