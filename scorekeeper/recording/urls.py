from django.urls import path

from scorekeeper.recording import api
from scorekeeper.recording.views import iss, record, replay

urlpatterns = [
    path("sheets/<slug:key>/record/", record.record, name="sheet-record"),
    path("sheets/<slug:key>/record/save/", record.save, name="recording-save"),
    path("sheets/<slug:key>/record/discard/", record.discard, name="recording-discard"),
    path("sheets/<slug:key>/deals/<int:number>/replay/", replay.deal_replay, name="deal-replay"),
    path("iss/", iss.upload, name="iss-upload"),
    path("iss/game/", replay.iss_replay, name="iss-replay"),
]

api_patterns = [
    path("sheets/<slug:sheet>/recording/", api.RecordingRoute.as_view(), name="recording"),
    path("sheets/<slug:sheet>/recording/moves/", api.MovesRoute.as_view(), name="recording-moves"),
    path("sheets/<slug:sheet>/recording/undo/", api.UndoRoute.as_view(), name="recording-undo"),
    path("sheets/<slug:sheet>/recording/redo/", api.RedoRoute.as_view(), name="recording-redo"),
    path("sheets/<slug:sheet>/recording/save/", api.SaveRoute.as_view(), name="recording-save"),
    path("iss-records/", api.IssRoute.as_view(), name="iss-records"),
]
