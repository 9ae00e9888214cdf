"""Sheets in a few letters: `hand("A 4u m")` has its cells in the game's writing order."""

from scoring import Entry, Hand, rules_for, score_sheet


def rules(game="detroit", **settings):
    return rules_for(game, settings)


def hand(text="", *, order=("bidder", "bid", "result"), **cells):
    return Hand(**dict(zip(order, text.split(), strict=False)), **cells)


def sheet(*hands, game="detroit", settings=None, ruled=None, **foot):
    book = rules_for(game, settings or {})
    order = [field.key for field in book.fields]
    rows = tuple(hand(row, order=order) if isinstance(row, str) else row for row in hands)
    return score_sheet(Entry(rows, **foot), book, ruled or {})


def points(*hands, game="detroit", **settings):
    """What the last of these hands scores, on a sheet where none is faulty."""
    score = sheet(*hands, game=game, settings=settings, time_called=True)
    assert [problem for problem in score.problems if problem.hand] == []
    return score.hands[-1].points


def problem(*hands, game="detroit", **settings):
    """The one problem of a sheet that ended on time."""
    score = sheet(*hands, game=game, settings=settings, time_called=True)
    (only,) = score.problems
    assert score.winner is None
    return only


def totals(a, b, **more):
    return sheet(total_a=str(a), total_b=str(b), **more)
