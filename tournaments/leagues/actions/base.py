from scorekeeper.web.actions import Action
from tournaments.leagues.models import League


class LeagueAction(Action[League]):
    def back_url(self) -> str:
        return self.subject.desk_url
