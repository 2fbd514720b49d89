from importlib import import_module

from django.apps import AppConfig


class RecordsConfig(AppConfig):
    name = "tournaments.records"

    def ready(self) -> None:
        import_module("tournaments.records.receivers")
