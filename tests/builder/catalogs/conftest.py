import pytest

from pencil_mines_builder import resources
from pencil_mines_builder.catalogs import load_catalogs
from pencil_mines_builder.config.settings import Settings
from tests.builder.catalogs.samples import TEMPLATE


class Folder:
    """A folder that holds templates/ and locales/."""

    def __init__(self, root):
        self.root = root
        self.warnings = []
        (root / "locales").mkdir(parents=True)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def write_catalog(self, folder, content):
        return self.write(f"locales/{folder}/LC_MESSAGES/messages.po", content)

    def load_all(self, **settings):
        self.warnings = []
        settings = Settings(self.root, self.root / "dist", **settings)
        return load_catalogs(settings, self.warnings.append)

    def load(self, tag, **settings):
        (catalog,) = self.load_all(languages=(tag,), **settings)
        return catalog


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Stands in for the checkout, so that these tests outlive changes to the real words."""
    folder = Folder(tmp_path / "project")
    folder.write("templates/page.html", TEMPLATE)
    monkeypatch.setattr(resources, "PACKAGE", folder.root / "site_builder" / "package")
    return folder


@pytest.fixture
def publisher(tmp_path, project):
    return Folder(tmp_path / "my café")
