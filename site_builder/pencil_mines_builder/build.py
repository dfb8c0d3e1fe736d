"""One build, from settings to a mapping of path to bytes. It writes nothing."""

from site_builder.hosting import check_no_clash, hosting_files, publishers_files
from site_builder.oembed import oembed_files
from site_builder.offline import manifests, service_worker
from site_builder.pages import render_pages
from site_builder.settings import Settings
from site_builder.site import Files, Report, gather
from site_builder.widget import widget_script


def build(settings: Settings, warn: Report, progress: Report = lambda stage: None) -> Files:
    site = gather(settings, warn, progress)
    progress("Writing pages")
    added = publishers_files(site, warn)
    files = site.assets.files | render_pages(site) | manifests(site)
    files |= oembed_files(site) | widget_script(site)
    files |= service_worker(site, files | added) | hosting_files(site)
    check_no_clash(site, files)
    return files | added
