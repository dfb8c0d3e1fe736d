"""Packs the installed copy of this package as a wheel, for a workflow to install.

No index has the package, so its name there could be a stranger's. The address that this copy came
from may be private, or a path on this machine.
"""

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import pencil_mines
from pencil_mines_builder.output.single_file import seal_zip, zip_entry
from pencil_mines_builder.resources import PACKAGE, shipped

WHEELS = "pencil_mines-*.whl"
_WHEEL = b"Wheel-Version: 1.0\nGenerator: pencil-mines\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def installed_wheel() -> tuple[str, bytes]:
    """Its name and content. The same copy gives the same bytes."""
    distribution = metadata.distribution("pencil-mines")
    name = f"pencil_mines-{distribution.version}"
    files = {path: file.read_bytes() for path, file in sorted(_package_files())}
    for part in ("METADATA", "entry_points.txt"):
        files[f"{name}.dist-info/{part}"] = (distribution.read_text(part) or "").encode()
    files[f"{name}.dist-info/WHEEL"] = _WHEEL
    files[f"{name}.dist-info/RECORD"] = _record(files, f"{name}.dist-info/RECORD")

    with zipfile.ZipFile(wheel := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            archive.writestr(zip_entry(path, len(content)), content)
    seal_zip(wheel)  # so that a later version may replace it
    return f"{name}-py3-none-any.whl", wheel.getvalue()


def _package_files() -> Iterator[tuple[str, Path]]:
    folders = {
        "pencil_mines": Path(pencil_mines.__file__).parent,
        "pencil_mines_builder": PACKAGE,
        "pencil_mines_builder/templates": shipped("templates"),
        "pencil_mines_builder/locales": shipped("locales"),
    }
    for name, folder in folders.items():
        for file in folder.rglob("*"):
            path = f"{name}/{file.relative_to(folder).as_posix()}"
            if file.is_file() and "/." not in path and "/__pycache__/" not in path:
                yield path, file


def _record(files: dict[str, bytes], own_path: str) -> bytes:
    rows = csv.writer(text := io.StringIO(), lineterminator="\n")
    for path, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
        rows.writerow((path, f"sha256={digest.decode()}", len(content)))
    rows.writerow((own_path, "", ""))
    return text.getvalue().encode()
