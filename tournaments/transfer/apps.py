from django.apps import AppConfig


class TransferConfig(AppConfig):
    name = "tournaments.transfer"

    def ready(self) -> None:
        from scorekeeper.sheets.signals import sheet_finished
        from tournaments.transfer.tasks import sheet_has_finished

        sheet_finished.connect(sheet_has_finished)
