from importlib import import_module

from django.apps import AppConfig


class MoneyConfig(AppConfig):
    name = "tournaments.money"

    def ready(self) -> None:
        import_module("tournaments.money.receivers")
