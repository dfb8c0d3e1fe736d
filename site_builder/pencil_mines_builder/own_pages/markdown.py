"""Markdown as HTML that the pages' policy and a keyboard can both live with."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from pencil_mines_builder.own_pages.game_element import game_block, with_plain_elements
from pencil_mines_builder.own_pages.markup import End, Piece, Start, pieces_of

ALIGNMENT = re.compile(r"text-align: *(left|center|right);?")
# CommonMark would show [Rules](club rules.pdf) as it was typed.
LINK_WITH_SPACES = re.compile(
    r"!?\[[^][\n]{0,500}\]\((?P<path>(?!\s)(?:[^<>()\"\n]|\([^<>()\"\n]{0,250}\)){1,250}"
    r"\.[A-Za-z]\w{1,7}(?:#[^\s()]*)?)(?: \"[^\"\n]*\"| '[^'\n]*')?\)"
)


class _Markdown(MarkdownIt):
    """Addresses stay as they were typed, to be checked with those of raw HTML."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


def _link_with_spaces(state: StateInline, silent: bool) -> bool:
    link = LINK_WITH_SPACES.match(state.src, state.pos, state.posMax)
    if link is None or " " not in link["path"]:
        return False
    if not silent:
        if state.pending:
            state.pushPending()
        before, after = state.src[state.pos : link.start("path")], link.end("path")
        bracketed = f"{before}<{link['path']}>{state.src[after : link.end()]}"
        for token in state.md.inline.parse(bracketed, state.md, state.env, []):
            state.tokens.append(token)
    state.pos = link.end()
    return True


def _footnote_caption(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    """The plugin's own would read [1:1] where a note is cited again."""
    return f"[{tokens[index].meta['id'] + 1}]"


MARKDOWN = _Markdown("commonmark").enable(["table", "strikethrough"]).use(footnote_plugin)
MARKDOWN.block.ruler.before("html_block", "game", game_block, {"alt": ["paragraph", "blockquote"]})
MARKDOWN.inline.ruler.after("image", "link_with_spaces", _link_with_spaces)
MARKDOWN.add_render_rule("footnote_caption", _footnote_caption)


def render_markdown(text: str) -> list[Piece]:
    page = with_plain_elements(MARKDOWN.render(text))
    return [each for piece in pieces_of(page) for each in _fitted(piece)]


def _fitted(piece: Piece) -> Iterator[Piece]:
    """What may be wider than the screen takes the focus, so that keys can scroll it."""
    match piece:
        case Start("table"):
            yield Start("div", {"class": "table-scroll", "tabindex": "0"})
        case Start("pre", attributes):
            attributes.setdefault("tabindex", "0")
        case Start("td" | "th", attributes) if side := ALIGNMENT.fullmatch(
            attributes.get("style", "")
        ):
            del attributes["style"]
            attributes["class"] = f"{attributes.get('class', '')} align-{side[1]}".lstrip()
    yield piece
    if piece == End("table"):
        yield End("div")
