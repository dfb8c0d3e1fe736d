"""What released versions have stored, as the fuzzer's starting point."""

import json
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "game" / "saving" / "fixtures"
EDGES = ("0", "1", "500", "501", "9" * 16, "9" * 17, "-1", "٣", "\r\n", "\ufeff", "\u2028", "\x85")


def storages():
    return [json.loads(path.read_text()) for path in sorted(FIXTURES.glob("storage-*.json"))]
