"""Static oEmbed answers, so that a blog can turn a pasted URL into the game."""

import json

from pencil_mines.sharing.embed_code import frame_size
from pencil_mines_builder.content import Files
from pencil_mines_builder.links import Links
from pencil_mines_builder.pages.page_list import Page
from pencil_mines_builder.pages.published_urls import oembed_path
from pencil_mines_builder.pages.render import default_embed
from pencil_mines_builder.pages.site import Site


def oembed_files(site: Site) -> Files:
    if site.settings.base_url is None:
        return {}
    links = Links(site.settings, site.settings.base_url)
    return {
        oembed_path(page): _answer(site, page, links)
        for page in site.pages
        if page.kind in ("front", "level") and page.is_canonical
    }


def _answer(site: Site, page: Page, links: Links) -> bytes:
    embed = default_embed(page.catalog, page.level or site.level, links)
    width, height = frame_size(embed.level)
    picture = site.assets.share_picture
    answer = {
        "version": "1.0",
        "type": "rich",
        "title": page.title,
        "provider_name": page.catalog.site_name,
        "provider_url": links.root,
        "html": embed.oembed_code(names_level=page.kind == "level"),
        "width": width,
        "height": height,
        "thumbnail_url": links.file(site.assets.paths[picture.name]),
        "thumbnail_width": picture.width,
        "thumbnail_height": picture.height,
    }
    return json.dumps(answer, ensure_ascii=False).encode()
