"""Programs that must give the same results on CPython and in the browser.

Each `sample_*` function yields values, which are compared by their `repr`.
"""


def outcome(action, *args):
    """What a call returns, or the name of what it raises."""
    try:
        return action(*args)
    except Exception as error:
        return f"raises {type(error).__name__}"
