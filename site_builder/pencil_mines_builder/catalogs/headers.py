"""The header of a new catalog. It holds no date, so a file changes only when its text does."""

from pencil_mines_builder.catalogs.plurals import usual_rule
from pencil_mines_builder.catalogs.po_file import Entry, PoFile
from pencil_mines_builder.languages import Language

CONTENT_TYPE = "text/plain; charset=UTF-8"
_FIELDS = {
    "Project-Id-Version": "pencil-mines",
    "PO-Revision-Date": "",
    "Last-Translator": "",
    "Language-Team": "",
    "Language": "",
    "MIME-Version": "1.0",
    "Content-Type": CONTENT_TYPE,
    "Content-Transfer-Encoding": "8bit",
}


def empty_template() -> PoFile:
    return _empty(["Every message of the site. Written by: pencil-mines messages extract"], _FIELDS)


def empty_catalog(language: Language, *, is_override: bool) -> PoFile:
    rule = usual_rule(language)
    if is_override:
        comments = [
            f"Your changes to the shipped {language.name}. To get an entry to change, run:",
            f'pencil-mines messages find {language.tag} "some of its words"',
        ]
    else:
        comments = [f"The site in {language.name}."]
    comments.append("Write each translation in its msgstr, and keep {placeholders} as they are.")
    comments += (f"msgstr[{form}] is for {rule.examples(form)}" for form in range(rule.forms))
    return _empty(comments, _FIELDS | {"Language": language.babel_id, "Plural-Forms": rule.header})


def _empty(comments: list[str], fields: dict[str, str]) -> PoFile:
    text = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return PoFile(Entry(None, ("",), (text,), tuple(f"# {line}" for line in comments)), ())
