"""The code that puts one lesson on another site, in the same two forms as the game's."""

from pencil_mines.sharing.embed_code import as_block, element_code

LESSON_FRAME_SIZE = (560, 620)  # in CSS pixels, with the board beside the words
# A plain frame cannot follow its content. On a phone, where the board is under the words, this
# makes it taller. It scrolls if a language needs still more.
FRAME_STYLE = "border:0;max-width:100%;height:clamp(620px,6000px - 900vw,900px)"


def lesson_frame_code(lesson: str, title: str, frame_url: str, page_url: str, site: str) -> str:
    width, height = LESSON_FRAME_SIZE
    attributes = [
        ("src", f"{frame_url}#lesson={lesson}"),
        ("title", title),
        ("width", str(width)),
        ("height", str(height)),
        ("loading", "lazy"),
        ("style", FRAME_STYLE),
    ]
    link = element_code("a", [("href", page_url), ("rel", "nofollow")], site)
    return as_block(f"{element_code('iframe', attributes)}<p>{link}</p>")


def lesson_element_code(lesson: str, language: str, widget_url: str) -> str:
    script = element_code("script", [("src", widget_url), ("defer", "defer")])
    return as_block(script + element_code("pencil-mines", [("lang", language), ("lesson", lesson)]))
