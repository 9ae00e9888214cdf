from django.apps import AppConfig


class Tournament(AppConfig):
    name = "tournament"

    def ready(self) -> None:
        from tournament.subjects.changes import ended
        from tournament.subjects.records.tallies import keep_up

        ended.connect(keep_up)
