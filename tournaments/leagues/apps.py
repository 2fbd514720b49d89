from importlib import import_module

from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "tournaments.leagues"

    def ready(self) -> None:
        import_module("tournaments.leagues.receivers")
