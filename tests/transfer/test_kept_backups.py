from django.db import connection

from tests.support.days import Day
from tournaments.transfer.services.backups.kept import Occasion, backup_keep, kept_backups


def test_only_the_latest_are_kept_but_all_from_before_a_restore(settings, tmp_path, monkeypatch):
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setattr("tournaments.transfer.services.backups.kept.backup_write", lambda path: path.touch())
    occasions = (Occasion.SERIES, Occasion.UPGRADE, Occasion.RESTORE)
    made = {occasion: [backup_keep(occasion) for _time in range(22)] for occasion in occasions}
    expected = made[Occasion.SERIES][-20:] + made[Occasion.UPGRADE][-5:] + made[Occasion.RESTORE]
    assert [backup.path for backup in kept_backups()] == expected[::-1]


def test_a_busy_worker_is_asked_for_one_backup_of_a_series(
    organiser, monkeypatch, django_capture_on_commit_callbacks
):
    waiting = []
    monkeypatch.setattr("tournaments.transfer.tasks.task_send", lambda *task: waiting.append(task))
    day = Day(organiser, 9)
    for sheet in day.seat([[1, 2, 3], [4, 5, 6], [7, 8, 9]]):
        assert waiting == []
        with django_capture_on_commit_callbacks(execute=True):
            day.totals(sheet, 30, 20, 10)
    assert len(waiting) == (1 if connection.vendor == "sqlite" else 0)
