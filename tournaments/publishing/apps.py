from importlib import import_module

from django.apps import AppConfig


class PublishingConfig(AppConfig):
    name = "tournaments.publishing"

    def ready(self) -> None:
        import_module("tournaments.publishing.receivers")
