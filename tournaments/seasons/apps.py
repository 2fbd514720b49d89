from importlib import import_module

from django.apps import AppConfig


class SeasonsConfig(AppConfig):
    name = "tournaments.seasons"

    def ready(self) -> None:
        import_module("tournaments.seasons.receivers")
