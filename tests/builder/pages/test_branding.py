"""A publisher's logo, icon, share picture and font, as the programs that make them save them."""

import base64
import io
import random
import threading

import pytest
import resvg_py
from PIL import Image, ImageCms, ImageColor, ImageFont

from pencil_mines_builder.art import artwork, svg_file
from pencil_mines_builder.config.settings import LIGHT
from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.game_scripts import game_scripts
from pencil_mines_builder.pages.assets import collect_assets
from pencil_mines_builder.pages.policy import content_security_policy
from pencil_mines_builder.pages.template_files import read_template_files
from pencil_mines_builder.preview.server import BuildResult, Server
from tests.support.sites import build_site, settings_for

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
PAPER = ImageColor.getcolor(LIGHT.paper, "RGBA")
FONT = ImageFont.load_default(10).font_bytes
ORIENTATION, ARTIST = 0x0112, 0x013B
XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
BAR = '<rect width="40" height="20" fill="red"/>'

# Each draws a red bar, twice as wide as it is high.
INKSCAPE = f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
<svg width="40mm" height="20mm" viewBox="0 0 40 20" {XMLNS}
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
  inkscape:export-filename="/private/logo.png">
<sodipodi:namedview id="private"/><metadata>private</metadata>
<g inkscape:label="Layer 1">{BAR}<rect y="-30" width="40" height="29"/></g>
<g style="display:none"><text xml:space="preserve">A draft</text></g></svg>"""
ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
]>
<svg id="Ebene_\xe4" xmlns:i="&ns_ai;" {XMLNS} xmlns:xlink="http://www.w3.org/1999/xlink"
  x="0px" y="0px" viewBox="0 0 40 20" style="enable-background:new 0 0 40 20;">
<style type="text/css"><![CDATA[ g > .st0{{fill:#FF0000;}} ]]></style>
<defs><rect id="a" width="40" height="20"/></defs>
<switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
<i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self"><use class="st0" xlink:href="#a"/></g></switch>
<i:pgf id="pgf">private</i:pgf></svg>""".encode("latin-1")


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def red(width=40, height=20):
    return Image.new("RGB", (width, height), "red")


def photo(width, height):
    noise = Image.frombytes("RGB", (300, 200), random.Random(1).randbytes(180_000))
    return noise.resize((width, height))


def figma(image):
    return f"""<svg width="40" height="20" viewBox="0 0 40 20" fill="none" {XMLNS}
      xmlns:xlink="http://www.w3.org/1999/xlink"><rect width="40" height="20" fill="url(#p)"/>
    <defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
    <use xlink:href="#i" transform="scale(0.025 0.05)"/></pattern>
    <image id="i" width="40" height="20" preserveAspectRatio="none"
      xlink:href="data:image/png;base64,{base64.b64encode(saved(image)).decode()}"/></defs></svg>"""


BARS = {
    "inkscape": INKSCAPE,
    "illustrator": ILLUSTRATOR,
    "figma": figma(red()),
    "no viewBox": f'<svg {XMLNS} width="30pt" height="15pt">{BAR}</svg>',
    "no size": f"<svg {XMLNS}>{BAR}</svg>",
    "from a web page": f'\n<svg viewBox="0 0 40 20" width="100%" onload="private()">{BAR}</svg>',
    "UTF-16": f'<svg {XMLNS} viewBox="0 0 40 20">{BAR}</svg>'.encode("utf-16"),
    "png": saved(red()),
    "palette": saved(red().convert("P")),
}


@pytest.fixture
def assets_with(tmp_path):
    def assets_with(**files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        settings = settings_for(tmp_path, **{name: tmp_path / name for name in files})
        return collect_assets(settings, read_template_files(tmp_path), game_scripts("compiled"))

    return assets_with


def opened(assets, name):
    content = assets.contents[name]
    if name.endswith(".svg"):
        content = resvg_py.svg_to_bytes(content.decode())
    return Image.open(io.BytesIO(content)).convert("RGBA")


def at(image, across, down):
    return image.getpixel((int(image.width * across), int(image.height * down)))


def test_a_site_without_these_settings_has_only_the_drawn_pictures(assets_with):
    assets = assets_with()
    assert (assets.logo, assets.font, assets.share_picture.name) == (None, None, "board.png")
    assert assets.packed_css == assets.text("site.css")
    assert "@font-face" not in assets.packed_css


@pytest.mark.parametrize("source", BARS)
def test_every_icon_is_made_from_the_one_file_and_padded(assets_with, source):
    assets = assets_with(icon=BARS[source])
    made = {"icon.svg": 96, "icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512}
    for name, side in made.items():
        icon = opened(assets, name)
        assert icon.size == (side, side)
        assert at(icon, 0.05, 0.3) == at(icon, 0.95, 0.7) == RED
        assert at(icon, 0.5, 0.1) == at(icon, 0.5, 0.9) == (PAPER if side == 180 else CLEAR)
    assert "private" not in assets.text("icon.svg")


def test_a_browser_draws_each_svg_as_the_builder_does(assets_with, browser):
    with browser.new_page() as page:
        for source, content in BARS.items():
            assets = assets_with(icon=content, logo=content)
            for name, top in (("icon.svg", (0, 0, 255, 255)), (assets.logo.name, RED)):
                page.set_content(
                    f'<img src="{assets.data_url(name)}" width="80" style="background:blue">'
                )
                shot = Image.open(io.BytesIO(page.locator("img").screenshot())).convert("RGBA")
                assert (at(shot, 0.9, 0.6), at(shot, 0.5, 0.1)) == (RED, top), source


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_photo_as_a_logo_is_made_small(assets_with, kind):
    assets = assets_with(logo=saved(photo(1500, 1000), kind))
    assert (assets.logo.width, assets.logo.height) == opened(assets, assets.logo.name).size
    assert (assets.logo.width, assets.logo.height) == (216, 144)
    assert len(assets.contents[assets.logo.name]) < 40_000


def test_a_logo_stays_a_drawing_unless_it_holds_a_photo(assets_with):
    assert assets_with(logo=INKSCAPE).logo.name == "logo.svg"
    assets = assets_with(logo=figma(photo(600, 400)))
    assert len(assets.contents[assets.logo.name]) < 40_000


def test_a_small_logo_keeps_its_size_and_its_transparency(assets_with):
    image = Image.new("RGBA", (40, 20))
    image.paste(red(20, 20))
    assert opened(assets_with(logo=saved(image)), "logo.png") == image


def test_a_share_picture_is_upright_padded_and_without_its_exif_data(assets_with):
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, ARTIST: "private"})
    assets = assets_with(share_picture=saved(red(400, 200), "JPEG", exif=exif, comment="private"))
    picture = opened(assets, assets.share_picture.name)
    assert picture.size == (assets.share_picture.width, assets.share_picture.height) == (1200, 630)
    assert (at(picture, 0.3, 0.5), at(picture, 0.5, 0.01)) == (PAPER, pytest.approx(RED, abs=2))
    assert b"private" not in assets.contents[assets.share_picture.name]


def test_a_photo_of_nearly_the_right_shape_fills_the_preview_as_a_jpeg(assets_with):
    assets = assets_with(share_picture=saved(photo(1600, 900), "WEBP"))
    assert assets.data_url(assets.share_picture.name).startswith("data:image/jpeg;base64,/9j/")
    assert at(opened(assets, "share.jpg"), 0, 0.5) != pytest.approx(PAPER, abs=20)


@pytest.mark.parametrize("setting", ["logo", "icon"])
def test_without_a_share_picture_the_mark_is_put_on_the_board(assets_with, setting):
    assets = assets_with(**{setting: INKSCAPE})
    picture, board = opened(assets, assets.share_picture.name), opened(assets, "board.png")
    assert at(picture, 0.5, 0.5) == RED
    assert picture.crop((0, 0, 1200, 130)) == board.crop((0, 0, 1200, 130))


def test_colours_survive_any_way_of_saving_them(assets_with):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for content, colour in [
        (saved(red().convert("CMYK"), "JPEG"), RED),
        (saved(red(), icc_profile=profile), RED),
        (saved(red(), icc_profile=b"broken"), RED),
        (saved(Image.new("I;16", (4, 4), 128 * 257)), (128, 128, 128, 255)),
    ]:
        logo = opened(assets_with(logo=content), "logo.png")
        assert at(logo, 0.5, 0.5) == pytest.approx(colour, abs=2)


def test_text_is_drawn_or_else_refused(assets_with, monkeypatch):
    svg = '<svg viewBox="0 0 20 20"><text y="15" font-family="No such font">%s</text></svg>'
    assert opened(assets_with(icon=svg % "M"), "icon-512.png").getbbox()
    draw = resvg_py.svg_to_bytes
    monkeypatch.setattr(
        resvg_py, "svg_to_bytes", lambda svg, **how: draw(svg, **how | {"skip_system_fonts": True})
    )
    with pytest.raises(BuildError, match="Convert the text to outlines"):
        assets_with(icon=svg % "N")


def test_text_is_drawn_where_a_spare_font_is_the_only_one(assets_with, monkeypatch, tmp_path):
    (tmp_path / "spare.ttf").write_bytes(FONT)
    monkeypatch.setattr(svg_file, "SPARE_FONTS", (*svg_file.SPARE_FONTS, "Aileron"))
    only = {"skip_system_fonts": True, "font_files": [str(tmp_path / "spare.ttf")]}
    draw = resvg_py.svg_to_bytes
    monkeypatch.setattr(resvg_py, "svg_to_bytes", lambda svg, **how: draw(svg, **how | only))
    for family in ("sans-serif", "monospace", "No such font"):
        svg = f'<svg viewBox="0 0 20 20"><text y="15" font-family="{family}">D</text></svg>'
        assert opened(assets_with(icon=svg), "icon-512.png").getbbox()


@pytest.mark.parametrize("element", ["image", "feImage", "use"])
def test_an_svg_may_not_read_another_file(assets_with, tmp_path, element):
    (tmp_path / "other.png").write_bytes(saved(red()))
    with pytest.raises(BuildError, match=r"icon: this links to another file, .*other\.png"):
        assets_with(icon=f'<svg><{element} href="{tmp_path}/other.png"/></svg>')


@pytest.mark.parametrize(
    ("setting", "content", "error"),
    [
        ("logo", saved(photo(300, 200))[:5000], "logo: this picture is damaged"),
        ("logo", saved(photo(300, 200), "JPEG")[:5000], "logo: this picture is damaged"),
        ("logo", saved(Image.new("RGBA", (9, 9))), "logo: this picture shows nothing"),
        ("logo", saved(Image.new("1", (12_000, 11_000))), "limit of 120 megapixels"),
        ("icon", "\n<svg>\n<g></svg>", "icon:3: this is not valid SVG: mismatched tag"),
        ("icon", "<html></html>", "icon: this is not a picture"),
        ("icon", '<svg width="0" height="0"/>', "icon: this cannot be drawn"),
        ("icon", f"<svg>{'<g>' * 999}{'</g>' * 999}</svg>", "nested more than 100 deep"),
        ("icon", '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]><svg>&a;</svg>', "not valid SVG"),
        ("font", FONT[:200], "font: this font is damaged"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_used_is_named(assets_with, setting, content, error):
    with pytest.raises(BuildError, match=error):
        assets_with(**{setting: content})


def test_pictures_are_drawn_once_and_always_alike(assets_with):
    files = {"logo": saved(photo(600, 400)), "icon": INKSCAPE}
    first, again = assets_with(**files), assets_with(**files)
    for name in (first.logo.name, first.share_picture.name, "icon-512.png"):
        assert again.contents[name] is first.contents[name]
    artwork._artwork.cache_clear()
    afresh = assets_with(**files)
    assert afresh.contents["icon-512.png"] is not first.contents["icon-512.png"]
    assert afresh.contents == first.contents


SHOWN_IN = """async () => {
  const [face] = await document.fonts.load("1em site-font");
  const family = (name) => getComputedStyle(document.querySelector(name)).fontFamily.split(",")[0];
  return [face.status, face.display, family("h2"), family("button")];
}"""
IN_OWN_FONT = ["loaded", "swap", "site-font", "site-font"]


def test_the_font_shows_in_a_page_and_in_a_sandboxed_frame(tmp_path, browser):
    (tmp_path / "a.ttf").write_bytes(FONT)
    site = build_site(font=tmp_path / "a.ttf", languages=("en",))
    site["blog.html"] = b'<iframe sandbox="allow-scripts" src="en/embed/"></iframe>'
    with Server(0) as server, browser.new_context(service_workers="block") as context:
        server.result = BuildResult(site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            page = context.new_page()
            page.goto(server.origin)
            assert page.evaluate(SHOWN_IN) == IN_OWN_FONT
            page.goto(f"{server.origin}/blog.html")
            assert page.frames[1].evaluate(SHOWN_IN) == IN_OWN_FONT
        finally:
            server.shutdown()


def test_the_packed_stylesheet_holds_the_font_and_the_policy_allows_it(
    assets_with, tmp_path, browser
):
    css = assets_with(font=FONT).packed_css
    policy = content_security_policy(settings_for(font=tmp_path / "font"), styles=[css])
    with browser.new_page() as page:
        page.set_content(
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
            f"<style>{css}</style><h2>Rules</h2><button>Play</button>"
        )
        assert page.evaluate(SHOWN_IN) == IN_OWN_FONT
