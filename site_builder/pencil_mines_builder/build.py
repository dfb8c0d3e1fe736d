"""One build, from settings to the site's files. It writes nothing."""

from collections import ChainMap
from collections.abc import Mapping
from typing import cast

from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import Content, Files
from pencil_mines_builder.errors import Warn
from pencil_mines_builder.hosting.added_files import added_files, check_no_clash
from pencil_mines_builder.hosting.host_files import host_files
from pencil_mines_builder.hosting.oembed import oembed_files
from pencil_mines_builder.hosting.offline import WORKER, manifests, service_worker
from pencil_mines_builder.hosting.widget import widget_script
from pencil_mines_builder.pages.page_warnings import page_warnings
from pencil_mines_builder.pages.render import RenderedPages
from pencil_mines_builder.pages.site import ShowStage, Site, load_site


def build(settings: Settings, warn: Warn, progress: ShowStage = lambda stage: None) -> Files:
    site = load_site(settings, warn, progress)
    progress("Writing pages")
    files = dict(_checked_files(site, warn))
    return service_worker(site, files) | files


def build_for_preview(settings: Settings, warn: Warn, progress: ShowStage) -> Mapping[str, Content]:
    """Most pages are rendered only when they are read, and there is no service worker."""
    return _checked_files(load_site(settings, warn, progress), warn)


def _checked_files(site: Site, warn: Warn) -> Mapping[str, Content]:
    added, pages = added_files(site, warn), RenderedPages(site)
    others = site.assets.files | site.word_files | site.own_pages.files | manifests(site)
    others |= oembed_files(site) | widget_script(site) | host_files(site)
    built = {*pages, *others, WORKER}
    check_no_clash(site, built)
    site.own_pages.check_links({*built, *added})
    for warning in page_warnings(site, pages):
        warn(warning)
    return ChainMap(added, others, cast(Files, pages))
