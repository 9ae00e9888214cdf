"""One line for each figure."""


def report(what: str, figure: float, unit: str, target: float | None, more: str = "") -> bool:
    if target is None:
        print(f"  {what:<36}{figure:>8.1f} {unit:<7} {'no target':<20}{more}", flush=True)
        return True
    verdict = "ok" if figure <= target else "MISSED"
    print(f"  {what:<36}{figure:>8.1f} {unit:<7} target {target:<5} {verdict:<7}{more}", flush=True)
    return figure <= target
