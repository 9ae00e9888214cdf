from django.apps import AppConfig


class Tournament(AppConfig):
    name = "tournament"

    def ready(self) -> None:
        from tournament.subjects.changes import ending
        from tournament.subjects.records.tallies import tally_changed

        ending.connect(tally_changed)
