from django.urls import URLPattern, URLResolver, path

from tournaments.transfer.api import files as files_api
from tournaments.transfer.api import moving as moving_api
from tournaments.transfer.services.lists.importing import PLAYERS, RESULTS
from tournaments.transfer.views import files, lists, moving, second_folder, teams

urlpatterns: list[URLPattern | URLResolver] = [
    path("t/<slug:slug>/files/players/", lists.choose_entrants, name="import-players"),
    path("t/<slug:slug>/files/export/", files.export, name="export"),
    path("l/<slug:slug>/files/teams/", teams.import_teams, name="league-import-teams"),
    path("files/", files.files_page, name="files"),
    path("files/players/", lists.choose_list, {"kind": PLAYERS}, name="import-club-players"),
    path("files/results/", lists.choose_list, {"kind": RESULTS}, name="import-results"),
    path("files/lists/<int:upload>/", lists.upload_page, name="upload"),
    path("files/tournament/", files.import_page, name="import-tournament"),
    path("files/club/", moving.move_page, name="move-club"),
    path("files/club/export/", moving.export, name="export-club"),
    path("files/club/delete/", moving.delete_page, name="delete-club"),
    path("files/backup/", files.backup, name="backup"),
    path("files/backups/<str:name>/", files.kept_backup, name="kept-backup"),
    path("files/second-folder/", second_folder.second_folder_page, name="second-folder"),
    path("files/restore/", files.restore_page, name="restore"),
    path("files/restore/<str:name>/", files.restore_page, name="restore-kept"),
]
api_patterns: list[URLPattern | URLResolver] = [
    path("tournaments/<slug:slug>/export/", files_api.ExportRoute.as_view(), name="export"),
    path("files/import/", files_api.ImportRoute.as_view(), name="import"),
    path("files/import-players/", files_api.PlayersRoute.as_view(), name="import-players"),
    path("files/import-results/", files_api.ResultsRoute.as_view(), name="import-results"),
    path("files/export-club/", moving_api.ExportClubRoute.as_view(), name="export-club"),
    path("files/import-club/", moving_api.ImportClubRoute.as_view(), name="import-club"),
    path("files/delete-club/", moving_api.DeleteClubRoute.as_view(), name="delete-club"),
    path("files/backup/", files_api.BackupRoute.as_view(), name="backup"),
    path("files/backups/", files_api.KeptBackupsRoute.as_view(), name="kept-backups"),
    path("files/backups/<str:name>/", files_api.KeptBackupRoute.as_view(), name="kept-backup"),
    path("files/restore/", files_api.RestoreRoute.as_view(), name="restore"),
]
