"""Static oEmbed answers, so that a blog can turn a pasted URL into the game."""

import json

from pencil_mines.sharing.embed_code import frame_size
from pencil_mines_builder.art.pictures import SHARED_HEIGHT, SHARED_WIDTH
from pencil_mines_builder.catalogs import Catalog
from pencil_mines_builder.content import Files
from pencil_mines_builder.pages.links import Links, oembed_path
from pencil_mines_builder.pages.render import default_embed
from pencil_mines_builder.pages.site import Site


def oembed_files(site: Site) -> Files:
    if site.settings.base_url is None:
        return {}
    links = Links(site.settings, site.settings.base_url)
    return {
        oembed_path(catalog.language): _answer(site, catalog, links) for catalog in site.catalogs
    }


def _answer(site: Site, catalog: Catalog, links: Links) -> bytes:
    embed = default_embed(site, catalog.language, links)
    width, height = frame_size(site.level)
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": catalog.t("page.title"),
        "provider_name": site.settings.title,
        "provider_url": links.root,
        "html": embed.oembed_code(),
        "width": width,
        "height": height,
        "thumbnail_url": links.file(site.assets.paths["board.png"]),
        "thumbnail_width": SHARED_WIDTH,
        "thumbnail_height": SHARED_HEIGHT,
    }
    return json.dumps(answer, ensure_ascii=False).encode()
