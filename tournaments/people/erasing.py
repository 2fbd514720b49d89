"""Erasing a person. Their results stay, under a name that tells nothing."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from django.db import connection
from django.db.models import Q
from django.utils.translation import gettext

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.categories import categories_of
from scorekeeper.clubs.models import Member, Player
from scorekeeper.clubs.names import fold
from scorekeeper.clubs.privacy import Veil
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Seat
from tournaments.models import Adjustment, Entrant, Team
from tournaments.services.rows import fresh
from tournaments.transfer.models import Upload, UploadState

_PLAYER = "clubs.player"
# Where people type, and so where a name can turn up: each model with its field.
_TYPED: dict[Any, str] = {Team: "name", Adjustment: "reason"}


def player_erase(*, actor: Member, player: Player) -> Step:
    """Writes past the journal, which would keep what is erased. So this cannot be undone."""
    club = actor.club
    with journal(club, actor) as log:
        if connection.vendor == "sqlite":
            # Otherwise the old text stays readable in the file's free pages.
            connection.cursor().execute("PRAGMA secure_delete = ON")
        player = fresh(player)
        eraser = _Eraser(player, f"{gettext('Anonymous')} {player.pk}")
        eraser.clear_typed_text()
        eraser.clear_log()
        # A finished file cannot be corrected. Any report can be made again, and any list uploaded again.
        club.reports.filter(Q(tournament=None) | Q(tournament__in=eraser.events)).delete()
        Upload.objects.filter(club=club).exclude(state=UploadState.RUNNING).delete()
        Player.objects.filter(pk=player.pk).update(
            name=eraser.stand_in, home_club="", reading="", hidden=True, **_age_kept(player)
        )
        return log.step(_("A person is erased. Their results stand as “%(name)s”.", name=eraser.stand_in))


def is_erased(player: Player) -> bool:
    """By the stand-in's number, since its word is in the language of whoever erased them."""
    return player.hidden and player.name.endswith(f" {player.pk}")


def _age_kept(player: Player) -> dict[str, object]:
    """No more than keeps the rankings of juniors and seniors as they are."""
    years = set(player.entrants.values_list("tournament__date__year", flat=True))
    categories = {frozenset(categories_of(player, year)) for year in years}
    if player.born and len(categories) > 1:
        # They changed category between two events, which those rankings show anyway.
        return {"born": date(player.born.year + (player.born.timetuple().tm_yday > 1), 1, 1)}
    return {"born": None, "categories": sorted(next(iter(categories), ()))}


class _Eraser:
    def __init__(self, player: Player, stand_in: str) -> None:
        self.player = player
        self.stand_in = stand_in
        self.steps = player.club.steps.all()
        # Also the records that were merged into this one, and every name that any of them has had.
        self.ids, self.names = {player.pk}, {player.name}
        self.events: set[int | None] = set(player.entrants.values_list("tournament", flat=True))
        standing = set(player.club.players.values_list("pk", flat=True))
        for step in self.steps.iterator():
            self._learn_from(step, standing)
        self.others = set(player.club.players.exclude(pk=player.pk).values_list("name", flat=True))
        self.namesakes = list(
            Entrant.objects.filter(player__club=player.club_id, player__name__in=self.names)
            .exclude(player=player)
            .select_related("player")
        )
        self.veils: dict[int | None, Veil] = {}

    def _learn_from(self, step: Step, standing: set[int]) -> None:
        """The log is read newest first, so a merge comes before all that the double did."""
        merged_in = step.words.get("values", {}).get("keep") in self.names
        for change in step.changes:
            states = _states(change)
            if change.get("model") == _PLAYER:
                if merged_in and change["pk"] not in standing:
                    self.ids.add(change["pk"])
                if change["pk"] in self.ids:
                    self.names.update(state["name"] for state in states if "name" in state)
            elif any(state.get("player_id") in self.ids for state in states):
                self.events.add(step.event_id)

    def veil_in(self, event_id: int | None) -> Veil:
        """Other people's names stay whole, and so does a namesake wherever the two can be told apart."""
        if event_id not in self.veils:
            namesakes = [each for each in self.namesakes if each.tournament_id == event_id]
            kept = {each.label if event_id in self.events else each.name for each in namesakes}
            words = {word for name in self.names for word in fold(name).split()}
            alike = {name for name in self.others if any(word in fold(name) for word in words)}
            erased = dict.fromkeys(self.names - kept, self.stand_in)
            self.veils[event_id] = Veil({name: name for name in alike | kept} | erased)
        return self.veils[event_id]

    def clear_typed_text(self) -> None:
        for model, field in _TYPED.items():
            limit = model._meta.get_field(field).max_length
            for row in model.objects.filter(tournament__club=self.player.club_id):
                cleared = self.veil_in(row.tournament_id)(getattr(row, field))[:limit]
                if cleared == getattr(row, field):
                    continue
                self.events.add(row.tournament_id)
                if model is Team and row.tournament.teams.filter(name=cleared).exists():
                    cleared = f"{cleared[: limit - 20]} ({row.pk})"
                model.objects.filter(pk=row.pk).update(**{field: cleared})
        if self.player.name not in self.others:
            guests = Seat.objects.filter(sheet__club=self.player.club_id, guest=self.player.name)
            guests.update(guest=self.stand_in)

    def clear_log(self) -> None:
        typed = {model._meta.label_lower: field for model, field in _TYPED.items()}
        cleared = []
        for step in self.steps.iterator():
            veil, before = self.veil_in(step.event_id), repr((step.words, step.changes))
            step.words = _words_cleared(step.words, veil)
            for change in step.changes:
                field = typed.get(change.get("model", ""))
                for state in _states(change):
                    if change["model"] == _PLAYER and change["pk"] in self.ids:
                        state.clear()
                        step.can_undo = False
                    elif field in state:
                        state[field] = veil(state[field])
            if repr((step.words, step.changes)) != before:
                cleared.append(step)
        Step.objects.bulk_update(cleared, ["words", "changes", "can_undo"], batch_size=100)


def _states(change: dict[str, Any]) -> Iterable[dict[Any, Any]]:
    """A row before and after, where the log has it."""
    return [state for side in ("before", "after") if (state := change.get(side))]


def _words_cleared(stored: Any, veil: Veil) -> Any:
    """Only a phrase's values: its template is the key of its translation."""
    if isinstance(stored, str):
        return veil(stored)
    if not isinstance(stored, dict):
        return stored
    if "parts" in stored:
        return stored | {"parts": [_words_cleared(part, veil) for part in stored["parts"]]}
    return stored | {"values": {name: _words_cleared(each, veil) for name, each in stored["values"].items()}}
