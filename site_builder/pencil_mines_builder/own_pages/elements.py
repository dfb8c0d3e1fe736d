"""The names of HTML's elements, by how they are read."""

VOID = (
    *("area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"),
    *("track", "wbr"),
)
SELF_ENDING = (
    *("caption", "colgroup", "dd", "dt", "li", "optgroup", "option", "p", "rp", "rt"),
    *("tbody", "td", "tfoot", "th", "thead", "tr"),
)
RAW_TEXT = ("script", "style", "textarea", "title")  # only its own end tag ends one
FOREIGN = ("svg", "math")  # these hold elements of their own
OTHERS = """
    a abbr address article aside audio b bdi bdo blockquote body button canvas cite code data
    datalist del details dfn dialog div dl em fieldset figcaption figure footer form h1 h2 h3 h4
    h5 h6 head header hgroup html i iframe ins kbd label legend main map mark menu meter nav
    noscript object ol output picture pre progress q ruby s samp search section select
    selectedcontent slot small span strong sub summary sup table template time u ul var video
"""
OBSOLETE = "acronym big center font marquee nobr param rb rtc strike tt"
KNOWN = {*VOID, *SELF_ENDING, *RAW_TEXT, *FOREIGN, *OTHERS.split(), *OBSOLETE.split()}


def is_element(name: str) -> bool:
    """A custom element has a hyphen, and one of Word's a colon."""
    return name in KNOWN or "-" in name or ":" in name
