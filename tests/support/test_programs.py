import subprocess

import pytest

from tests.support import programs


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """A machine with no programs, on which each command is noted instead of run."""
    commands = []

    def run(*command, **options):
        commands.append(command)
        if "playwright" in command:
            raise subprocess.CalledProcessError(1, command)
        if "install" in command:
            (tmp_path / command[-1]).touch(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(programs, "BEYOND_PATH", ())
    monkeypatch.setattr(programs, "run", run)
    monkeypatch.setattr(programs, "playwrights_chromium", lambda: None)
    programs.update_apt.cache_clear()
    return commands


def test_without_root_the_command_is_named(bare_machine):
    with pytest.raises(SystemExit, match="sudo apt-get install nginx-light"):
        programs.main(["nginx"])
    assert bare_machine == []


def test_chromium_comes_from_the_system_when_playwright_fails(bare_machine, monkeypatch, tmp_path):
    monkeypatch.setattr(programs, "can_use_apt", lambda: True)
    programs.main(["chromium"])
    assert [command[1] for command in bare_machine] == ["-m", "update", "install"]
    assert programs.find("chromium") == str(tmp_path / "chromium")


def test_a_program_that_is_still_missing_is_a_failure(bare_machine, monkeypatch):
    monkeypatch.setattr(programs, "can_use_apt", lambda: True)
    with pytest.raises(SystemExit, match="msgfmt is missing"):
        programs.main(["msgfmt"])
