from django.apps import AppConfig


class TransferConfig(AppConfig):
    name = "tournaments.transfer"

    def ready(self) -> None:
        from scorekeeper.sheets.signals import sheet_finished
        from tournaments.events.signals import columns_pasted, step_undoing
        from tournaments.people.signals import person_erasing
        from tournaments.transfer.receivers import forget_erased_person, preview_pasted_columns
        from tournaments.transfer.services.lists.undoing import results_take_back
        from tournaments.transfer.tasks import sheet_has_finished

        sheet_finished.connect(sheet_has_finished)
        person_erasing.connect(forget_erased_person)
        columns_pasted.connect(preview_pasted_columns)
        step_undoing.connect(results_take_back)
