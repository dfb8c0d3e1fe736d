"""How figures are summed up and shown."""

from statistics import quantiles


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def show(work, figure, value=None, target=None):
    verdict = (
        "" if target is None else f"at most {target:g}: {'met' if value <= target else 'MISSED'}"
    )
    print(f"  {work:<50} {figure:<50} {verdict}", flush=True)
