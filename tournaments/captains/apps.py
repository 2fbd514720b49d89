from importlib import import_module

from django.apps import AppConfig


class CaptainsConfig(AppConfig):
    name = "tournaments.captains"

    def ready(self) -> None:
        import_module("tournaments.captains.receivers")
