"""The code that puts one lesson on another site, in the same two forms as the game's."""

from pencil_mines.sharing.embed_html import frame_block, frame_html, link_html, widget_block

LESSON_FRAME_SIZE = (560, 620)  # in CSS pixels, with the board beside the words
# A plain frame cannot follow its content. On a phone, where the board is under the words, this
# makes it taller. It scrolls if a language needs still more.
FRAME_STYLE = "border:0;max-width:100%;height:clamp(620px,6000px - 900vw,900px)"


def lesson_frame_code(lesson: str, title: str, frame_url: str, page_url: str, site: str) -> str:
    width, height = LESSON_FRAME_SIZE
    frame = frame_html(f"{frame_url}#lesson={lesson}", title, str(width), height, FRAME_STYLE)
    return frame_block(frame, link_html(page_url, site))


def lesson_element_code(lesson: str, language: str, widget_url: str) -> str:
    return widget_block(widget_url, [("lang", language), ("lesson", lesson)])
