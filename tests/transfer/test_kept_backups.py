from tournaments.transfer.backups.kept import Occasion, backup_keep, kept_backups


def test_only_the_latest_are_kept_but_all_from_before_a_restore(settings, tmp_path, monkeypatch):
    settings.DATA_FOLDER = tmp_path
    monkeypatch.setattr("tournaments.transfer.backups.kept.backup_write", lambda path: path.touch())
    made = {occasion: [backup_keep(occasion) for _time in range(22)] for occasion in Occasion}
    expected = made[Occasion.SERIES][-20:] + made[Occasion.UPGRADE][-5:] + made[Occasion.RESTORE]
    assert [backup.path for backup in kept_backups()] == expected[::-1]
