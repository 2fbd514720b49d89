from tournaments.leagues.urls import manager, public

_PARTS = [manager, public]

urlpatterns = [pattern for part in _PARTS for pattern in part.urlpatterns]
api_patterns = [pattern for part in _PARTS for pattern in part.api_patterns]
