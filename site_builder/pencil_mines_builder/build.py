"""One build, from settings to the site's files. It writes nothing."""

from pencil_mines_builder.config.settings import Settings
from pencil_mines_builder.content import Files
from pencil_mines_builder.hosting.added_files import added_files, check_no_clash
from pencil_mines_builder.hosting.host_files import host_files
from pencil_mines_builder.hosting.oembed import oembed_files
from pencil_mines_builder.hosting.offline import manifests, service_worker
from pencil_mines_builder.hosting.widget import widget_script
from pencil_mines_builder.pages.page_warnings import page_warnings
from pencil_mines_builder.pages.render import render_pages
from pencil_mines_builder.pages.site import Report, load_site


def build(settings: Settings, warn: Report, progress: Report = lambda stage: None) -> Files:
    site = load_site(settings, warn, progress)
    progress("Writing pages")
    added = added_files(site, warn)
    files = site.assets.files | site.own_pages.files | render_pages(site) | manifests(site)
    files |= oembed_files(site) | widget_script(site)
    files |= service_worker(site, files | added) | host_files(site)
    check_no_clash(site, files)
    site.own_pages.check_links(files | added)
    for warning in page_warnings(site, files):
        warn(warning)
    return files | added
