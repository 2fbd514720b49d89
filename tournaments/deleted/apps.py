from importlib import import_module

from django.apps import AppConfig


class DeletedConfig(AppConfig):
    name = "tournaments.deleted"

    def ready(self) -> None:
        import_module("tournaments.deleted.receivers")
