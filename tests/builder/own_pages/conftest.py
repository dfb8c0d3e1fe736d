import io
from dataclasses import replace

import pytest
from PIL import Image

from pencil_mines_builder.errors import BuildError
from pencil_mines_builder.languages import language_of
from pencil_mines_builder.own_pages import read_own_pages
from tests.support.sites import BASE_URL, settings_for, write_files

BUILT = ["index.html", "widget.js"] + [
    f"{tag}/{name}index.html" for tag in ("en", "de") for name in ("", "expert/")
]


class Folder:
    """A publisher's folder. Files are named from its pages/."""

    def __init__(self, root):
        self.root = root
        self.warnings = []

    def read(self, files, **choices):
        (self.root / "pages").mkdir(parents=True, exist_ok=True)
        write_files(self.root / "pages", files)
        settings = settings_for(self.root, **{"base_url": BASE_URL} | choices)
        return self._read(settings)

    def read_packed(self, files, tag, **choices):
        write_files(self.root / "pages", files)
        site = settings_for(self.root, **choices)
        return self._read(replace(site, languages=(tag,), default_language=tag, copy_of=site))

    def page(self, text, beside=None, **choices):
        own = self.read({"about.md": text} | (beside or {}), **choices)
        own.check_links([*BUILT, *own.files, *(page.folder + "index.html" for page in own.pages)])
        return own.version("about", language_of("en"))

    def error(self, text, beside=None, **choices):
        with pytest.raises(BuildError) as raised:
            self.page(text, beside, **choices)
        return str(raised.value).removeprefix(f"{self.root}/pages/")

    @staticmethod
    def picture(size=(40, 20), kind="PNG", **details):
        file = io.BytesIO()
        Image.new("RGB", size).save(file, kind, **details)
        return file.getvalue()

    def _read(self, settings):
        languages = [language_of(tag) for tag in settings.languages or ("en", "de", "pt-BR")]
        return read_own_pages(settings, languages, self.warnings.append)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "site")
