"""Sets up opening and exporting boards. A publisher's own dialogs may lack either section."""

from pencil_mines.web.features.exchange.export_section import ExportSection
from pencil_mines.web.features.exchange.import_section import ImportSection
from pencil_mines.web.features.parts import Parts
from pencil_mines.web.page import find, find_all
from pencil_mines.web.text import say

_IMPORT, _EXPORT = "#setup [data-section=import]", "#share [data-section=export]"


def install(parts: Parts) -> None:
    for element in find_all(f"{_IMPORT} [data-say], {_EXPORT} [data-say]"):
        element.textContent = say("exchange." + element.getAttribute("data-say"))
    if find(_IMPORT):
        ImportSection(find(_IMPORT), parts)
    if find(_EXPORT):
        ExportSection(find(_EXPORT), parts.session)
