from importlib import import_module

from django.apps import AppConfig


class HallConfig(AppConfig):
    name = "tournaments.hall"

    def ready(self) -> None:
        import_module("tournaments.hall.receivers")
