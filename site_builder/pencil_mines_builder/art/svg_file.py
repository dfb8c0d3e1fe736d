"""Reads a publisher's SVG as drawing programs save it, and draws it."""

import io
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers.expat import ErrorString

import resvg_py
from PIL import Image

from pencil_mines_builder.errors import BuildError

SVG = "http://www.w3.org/2000/svg"
XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
# Any other namespace holds an editor's notes, which can be large and can name the author's files.
KEPT_NAMESPACES = ("{http://www.w3.org/XML/1998/namespace}", "{http://www.w3.org/1999/xhtml}")
NOT_DRAWN = ("metadata", "script")
MAX_DEPTH = 100  # resvg overflows its stack at several hundred
CSS_DPI = 96
# For text whose own font is not installed. resvg tries one alone (None), which some Linuxes lack.
SPARE_FONTS = (None, "DejaVu Sans", "Noto Sans")
ANY_TEXT = f'<svg xmlns="{SVG}" viewBox="0 0 20 20"><text y="15">A</text></svg>'


def read_svg(content: bytes, path: Path) -> Element:
    """The drawing alone, which needs no other file."""
    try:
        root = ElementTree.fromstring(content.lstrip())
    except ElementTree.ParseError as error:
        line = error.position[0] + content.count(b"\n", 0, len(content) - len(content.lstrip()))
        raise BuildError(f"this is not valid SVG: {ErrorString(error.code)}.", path, line) from None
    except (LookupError, ValueError):
        raise BuildError("this SVG is not UTF-8. Save it as UTF-8.", path, 1) from None
    if root.tag not in ("svg", f"{{{SVG}}}svg"):
        raise BuildError("this is not a picture, but a web page or other XML.", path)
    _tidy(root, path, MAX_DEPTH)
    root.set("xmlns", SVG)
    return root


def svg_text(root: Element, **attributes: object) -> str:
    """With `attributes` in place of the root's own."""
    changed = Element(root.tag, root.attrib | {k: str(value) for k, value in attributes.items()})
    changed.extend(root)
    return ElementTree.tostring(changed, encoding="unicode")


def draw_svg(root: Element, path: Path, side: int) -> Image.Image:
    """Its longer side is `side` pixels. Only text makes the result depend on the machine."""
    svg = svg_text(root)
    drawn = _drawn(svg, path, side, with_fonts=False)
    if not any("".join(text.itertext()).strip() for text in root.iter("text")):
        return drawn
    for spare_font in SPARE_FONTS:
        if _drawn(ANY_TEXT, path, 20, with_fonts=True, spare_font=spare_font).getbbox():
            return _drawn(svg, path, side, with_fonts=True, spare_font=spare_font)
    lettered = _drawn(svg, path, side, with_fonts=True)
    if lettered == drawn:
        cause = "no font on this machine draws its text. Convert the text to outlines (paths)."
        raise BuildError(cause, path)
    return lettered


def _drawn(
    svg: str, path: Path, side: int, *, with_fonts: bool, spare_font: str | None = None
) -> Image.Image:
    try:
        png = resvg_py.svg_to_bytes(
            svg,
            width=side,
            height=side,
            dpi=CSS_DPI,
            skip_system_fonts=not with_fonts,
            serif_family=spare_font,
        )
    except ValueError as error:
        raise BuildError(f"this cannot be drawn: {error}.", path) from None
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _tidy(element: Element, path: Path, depth_left: int) -> None:
    if not depth_left:
        raise BuildError(f"its groups are nested more than {MAX_DEPTH} deep. Ungroup some.", path)
    element.tag = element.tag.removeprefix(f"{{{SVG}}}")
    if XLINK_HREF in element.attrib:
        element.attrib.setdefault("href", element.attrib[XLINK_HREF])
    element.attrib = {
        name: value for name, value in element.items() if _is_kept(name) and name[:2] != "on"
    }
    link = element.get("href", "").strip()
    if (
        element.tag.endswith(("image", "feImage", "use"))
        and link
        and not link.startswith(("#", "data:"))
    ):
        cause = f'this links to another file, "{link[:200]}". Embed that in the SVG, or use a PNG.'
        raise BuildError(cause, path)
    element[:] = [child for child in element if _is_kept(child.tag.removeprefix(f"{{{SVG}}}"))]
    for child in element:
        _tidy(child, path, depth_left - 1)


def _is_kept(name: str) -> bool:
    return name.startswith(KEPT_NAMESPACES) or not (name.startswith("{") or name in NOT_DRAWN)
