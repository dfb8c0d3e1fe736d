"""Finds the outside programs that tests need, and installs those that are missing.

python -m tests.support.programs nginx msgfmt
"""

import functools
import os
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ACTIONLINT = "github.com/rhysd/actionlint/cmd/actionlint@latest"
VNU_JAR = "vnu-jar@26.10.12"
COMPAT_PACKAGES = (
    "@mdn/browser-compat-data@8.1.9",
    "acorn@8.19.2",
    "acorn-walk@8.3.5",
    "css-tree@3.2.1",
)
REACT_PACKAGES = (
    "react@19.3.1",
    "react-dom@19.3.1",
    "@types/react@19.3.4",
    "@types/react-dom@19.3.0",
    "vue@3.5.48",
    "typescript@7.1.2",
    "esbuild@0.28.2",
)
# WordPress and its theme, then the packages that its symbolic links lead to.
WORDPRESS_PACKAGES = (
    "wordpress",
    "wordpress-theme-twentytwentythree",
    "libjs-cropper",
    "libjs-underscore",
    "php-getid3",
)
PHP_EXTENSIONS = {
    "curl": "php-curl",
    "mbstring": "php-mbstring",
    "mysqli": "php-mysql",
    "xml": "php-xml",
}
# What no system package provides is kept in the virtual environment.
HOME = Path(sys.prefix) / "programs"
BEYOND_PATH = (
    "/usr/sbin",
    "/usr/games",
    *(str(HOME / name / "bin") for name in ("actionlint", "geckodriver")),
)


class Missing(Exception):
    pass


def which(*names):
    folders = os.pathsep.join([os.environ.get("PATH", os.defpath), *BEYOND_PATH])
    return next(filter(None, (shutil.which(name, path=folders) for name in names)), None)


def run(*command, **options):
    print("+", shlex.join(command), flush=True)
    return subprocess.run(command, check=True, stdin=subprocess.DEVNULL, **options)


def can_use_apt():
    return hasattr(os, "geteuid") and os.geteuid() == 0 and which("apt-get") is not None


@functools.cache
def update_apt():
    # One source that cannot be reached fails the update, but seldom the install.
    try:
        run("apt-get", "update", "-qq")
    except subprocess.CalledProcessError as error:
        print(error, file=sys.stderr)


def apt(*packages):
    if not can_use_apt():
        command = f"sudo apt-get update && sudo apt-get install {' '.join(packages)}"
        raise Missing(f"On Debian or Ubuntu, install it with: {command}")
    update_apt()
    run(
        *("apt-get", "install", "-qq", "--yes", "--no-install-recommends"),
        *("-o", "DPkg::Lock::Timeout=300", *packages),
        env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
    )


def locate_chromium():
    from tests.support.chromium import on_path

    return on_path() or playwrights_chromium()


def playwrights_chromium():
    # In a process of its own, since Playwright cannot be started twice in one thread.
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as playwright: print(playwright.chromium.executable_path)"
    )
    path = subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    return path if Path(path).is_file() else None


def install_chromium():
    playwright = (sys.executable, "-m", "playwright")
    try:
        run(*playwright, "install", "chromium", timeout=600)
        if can_use_apt():
            run(*playwright, "install-deps", "chromium")
    except subprocess.SubprocessError:
        print("Playwright could not install Chromium; trying the system's packages.", flush=True)
        apt("fonts-dejavu-core", "chromium")


def locate_vnu():
    jar = HOME / f"{VNU_JAR}.jar"
    return str(jar) if jar.is_file() else None


def install_vnu():
    ensure("npm")
    HOME.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=HOME) as scratch:
        run(find("npm"), "pack", "--silent", VNU_JAR, cwd=scratch)
        draft = Path(scratch, "vnu.jar")
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
            draft.write_bytes(package.extractfile("package/build/dist/vnu.jar").read())
        draft.replace(HOME / f"{VNU_JAR}.jar")


def install_node_modules(packages, modules):
    ensure("npm")
    modules.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=HOME) as scratch:
        options = ("--silent", "--ignore-scripts", "--no-audit", "--prefix", scratch)
        run(find("npm"), "install", *options, *packages)
        Path(scratch, "node_modules").replace(modules)


def locate_php():
    php = which("php")
    loaded = subprocess.check_output([php, "-m"], text=True).split() if php else ()
    return php if set(PHP_EXTENSIONS) <= set(loaded) else None


def install_php():
    apt("php-cli", *PHP_EXTENSIONS.values())


def locate_wordpress():
    folder = HOME / "wordpress" / "usr" / "share" / "wordpress"
    return str(folder) if folder.is_dir() else None


def install_wordpress():
    """The packages are only unpacked, since installing them would bring a running web server."""
    if not which("apt-get"):
        raise Missing("WordPress comes from Debian's packages, so it needs apt-get.")
    if can_use_apt():
        update_apt()
    HOME.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=HOME) as scratch:
        run("apt-get", "download", "-qq", *WORDPRESS_PACKAGES, cwd=scratch)
        draft = Path(scratch, "unpacked")
        for package in sorted(Path(scratch).glob("*.deb")):
            run("dpkg-deb", "--extract", str(package), str(draft))
        draft.replace(HOME / "wordpress")


def install_with_micromamba(name, other_way):
    if not (micromamba := which("micromamba")):
        raise Missing(f"Install it with: {other_way} (or put micromamba on PATH)")
    run(micromamba, "create", "-qy", "-p", str(HOME / name), "-c", "conda-forge", name)


@dataclass(frozen=True)
class Program:
    locate: Callable[[], str | None]
    install: Callable[[], None]
    needs: tuple[str, ...] = ()


def packaged(commands, packages, needs=()):
    return Program(lambda: which(*commands.split()), lambda: apt(*packages.split()), needs)


def from_conda(name, other_way):
    return Program(lambda: which(name), lambda: install_with_micromamba(name, other_way))


def from_npm(packages):
    """A node_modules folder. Its path names the versions, so that a new pin is installed afresh."""
    modules = HOME / "+".join(package.split("/")[-1] for package in packages) / "node_modules"
    return Program(
        lambda: str(modules) if modules.is_dir() else None,
        lambda: install_node_modules(packages, modules),
        needs=("node",),
    )


PROGRAMS = {
    "actionlint": from_conda("actionlint", f"go install {ACTIONLINT}"),
    "chromium": Program(locate_chromium, install_chromium),
    "compat-data": from_npm(COMPAT_PACKAGES),
    "firefox": packaged("firefox-esr firefox", "firefox-esr", needs=("geckodriver",)),
    "geckodriver": from_conda("geckodriver", "cargo install geckodriver"),
    "git": packaged("git", "git"),
    "java": packaged("java", "default-jre-headless"),
    "mariadb": packaged("mariadbd", "mariadb-server-core"),  # the program, with no service
    "msgfmt": packaged("msgfmt", "gettext"),
    "nginx": packaged("nginx", "nginx-light"),
    "node": packaged("node nodejs", "nodejs"),
    "npm": packaged("npm", "npm"),
    "php": Program(locate_php, install_php),
    "react": from_npm(REACT_PACKAGES),
    "sgt-mines": packaged("sgt-mines", "sgt-puzzles"),
    "vnu": Program(locate_vnu, install_vnu, needs=("java",)),
    "webkit": packaged("WebKitWebDriver", "webkit2gtk-driver", needs=("xvfb",)),
    "wordpress": Program(locate_wordpress, install_wordpress, needs=("php", "mariadb")),
    "xvfb": packaged("Xvfb", "xvfb xauth"),
}


def find(name: str) -> str:
    """A program's path, or that of its jar, driver or node_modules. It installs nothing."""
    if path := PROGRAMS[name].locate():
        return path
    raise Missing(f"{name} is missing. Run: python -m tests.support.programs {name}")


def ensure(name):
    program = PROGRAMS[name]
    for needed in program.needs:
        ensure(needed)
    if not program.locate():
        print(f"{name} is missing.", flush=True)
        program.install()
    print(f"{name}: {find(name)}", flush=True)


def main(names):
    if not names or set(names) - set(PROGRAMS):
        sys.exit(f"Name one or more of: {', '.join(PROGRAMS)}")
    try:
        for name in names:
            ensure(name)
    except (Missing, subprocess.SubprocessError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:])
