from importlib import import_module

from django.apps import AppConfig


class CopiesConfig(AppConfig):
    name = "tournaments.copies"

    def ready(self) -> None:
        import_module("tournaments.copies.receivers")
