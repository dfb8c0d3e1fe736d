"""The browser's storage, under keys that name this site."""

from browser import window

from pencil_mines.saving.storage import Storage
from pencil_mines.web.page import BOOT

PREFIX: str = BOOT.storagePrefix


# Even reading `window.localStorage` throws where storage is blocked.
def _read(key: str) -> "str | None":
    try:
        text = window.localStorage.getItem(PREFIX + key)
    except Exception:
        return None
    return text if isinstance(text, str) else None


def _write(key: str, text: "str | None") -> bool:
    try:
        if text is None:
            window.localStorage.removeItem(PREFIX + key)
        else:
            window.localStorage.setItem(PREFIX + key, text)
    except Exception:
        return False
    return True


def browser_storage() -> Storage:
    return Storage(_read, _write)
