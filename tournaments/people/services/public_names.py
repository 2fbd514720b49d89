"""How names are shown in public."""

from collections.abc import Iterable

from django.db.models import Q

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, Member, Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.services.rows import fresh
from tournaments.people.services.reviews import Decisions, decided_texts, public_texts_in_doubt
from tournaments.people.services.typed_texts import Place, TypedTexts
from tournaments.reports.models import Report
from tournaments.seasons.services.reports import FOLDER, TABLES


def names_shorten(*, actor: Member, short_names: bool) -> Step:
    with journal(actor.club, actor) as log:
        log.update(fresh(actor.club), short_names=short_names)
        return log.step(
            _("Names are shortened in public.") if short_names else _("Names are shown in full in public.")
        )


def texts_decide(*, actor: Member, decisions: Decisions) -> Step | None:
    """Writes past the journal, which would keep the words that are to go. So this cannot be undone."""
    club = actor.club
    with journal(club, actor) as log:
        wordings: dict[Place, str] = {}
        decided: list[Place] = []
        changed: list[Place] = []
        for doubt, words in decided_texts(public_texts_in_doubt(fresh(club)), decisions):
            if words and words != doubt.text:
                wordings |= dict.fromkeys(doubt.places, words)
            elif doubt.needs_approval and doubt.approved != bool(words):
                _set_approval(doubt.players, doubt.text, approved=bool(words))
            else:
                continue
            changed += doubt.places
            decided += doubt.places if words else []
        if not changed:
            return None
        TypedTexts(club).reword(wordings, decided=decided)
        reports_delete(club, (event for event, _text in changed))
        return log.step(_("The texts that may name a person are decided on."))


def _set_approval(players: Iterable[Player], text: str, *, approved: bool) -> None:
    for player in players:
        others = [each for each in player.approved_texts if each != text]
        player.approved_texts = [*others, text] if approved else others
        player.save(update_fields=["approved_texts"])


def reports_delete(club: Club, events: Iterable[int | None]) -> None:
    """Those of these events, and the seasons'. A finished file cannot be corrected, but can be made again."""
    club.reports.filter(Q(tournament=None) | Q(tournament__in=set(events) - {None})).delete()
    # And those of the ranking lists that it has handed events in to, or may have.
    ranking_lists = Q(club=club.association_id or 0) | Q(club__seasons__hand_ins__tournament__club=club)
    Report.objects.filter(ranking_lists, kind__in=[TABLES, FOLDER]).delete()
