from importlib import import_module

from django.apps import AppConfig


class SignUpsConfig(AppConfig):
    name = "tournaments.signups"

    def ready(self) -> None:
        import_module("tournaments.signups.receivers")
