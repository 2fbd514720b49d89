"""Erasing a person. Their results stay, under a name that tells nothing."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Event, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.categories import categories_of
from scorekeeper.people.queries.details import details_erased
from tournaments.leagues.services.squads import squad_places_give_up
from tournaments.people.queries.stored_steps import states, with_values
from tournaments.people.services.erasure import Erasure
from tournaments.people.services.public_names import reports_delete
from tournaments.people.services.reviews import (
    Decisions,
    TextInDoubt,
    decided_texts,
)
from tournaments.people.services.typed_texts import Place
from tournaments.people.signals import person_erasing
from tournaments.signups.models import SignUp
from tournaments.signups.queries import sign_ups_of


def player_erase(
    *, actor: Member, player_id: int | None, other_names: Sequence[str], decisions: Decisions
) -> tuple[Step, list[TextInDoubt]]:
    """Writes past the journal, which would keep what is erased. So this cannot be undone.

    Also gives the texts that are left as they were typed, for want of a decision.
    """
    club = actor.club
    with journal(club, actor) as log:
        erasure = Erasure(club, player_id, other_names)
        person = erasure.person
        sign_ups = sign_ups_of(club, person.player, person.names | person.other_names)
        if not player_id:
            _refuse_unless_only_in_texts(erasure, has_signed_up=bool(sign_ups))
        SignUp.objects.filter(pk__in=sign_ups).delete()
        decided = {
            place: words
            for doubt, words in decided_texts(erasure.texts, decisions)
            for place in doubt.places
            if words
        }
        wordings = {
            place: words for place, words in (erasure.wordings | decided).items() if words != place[1]
        }
        _withhold(erasure.withheld - decided.keys())
        _clear_log(erasure)
        erasure.typed.reword(wordings, decided=())
        reports_delete(club, [*erasure.person.events, *(event for event, _text in wordings)])
        person_erasing.send(Player, club=club, player=erasure.person.player, stand_in=erasure.stand_in)
        if player := erasure.person.player:
            squad_places_give_up(log, player)
            log.changes.clear()
            left_over = {"name": erasure.stand_in, "hidden": True, "erased": True, **_age_kept(player)}
            Player.objects.filter(pk=player.pk).update(**details_erased() | left_over)
            text = _("A person is erased. Their results stand as “%(name)s”.", name=erasure.stand_in)
        else:
            text = _("A name is erased from the log.")
        left = [
            each
            for each in erasure.texts
            if not decisions.get(each.key) and (each.needs_approval or each.proposal == each.text)
        ]
        return log.step(text), left


def _refuse_unless_only_in_texts(erasure: Erasure, *, has_signed_up: bool) -> None:
    if erasure.namesakes:
        text = _(
            "%(name)s is one of the club's players. Choose them in the list.", name=min(erasure.namesakes)
        )
        raise RuleError("is-a-player", text, "player")
    if not (erasure.person.ids or erasure.texts or has_signed_up):
        raise RuleError("not-found", _("That name stands nowhere."), "other_names")


def _withhold(places: Iterable[Place]) -> None:
    """Once the name is gone, nothing else tells that these texts hold it."""
    for event_id, text in places:
        for event in Event.with_deleted.filter(pk=event_id or 0):
            event.withheld_texts = sorted({*event.withheld_texts, text})
            event.save(update_fields=["withheld_texts"])


def _clear_log(erasure: Erasure) -> None:
    def cleared(step: Step, value: str) -> str:
        name = erasure.history.name_in(value, step, erasure.person)
        return erasure.stand_in + value[len(name) :] if name else value

    changed = []
    for step in erasure.typed.club.steps.iterator():
        before = repr((step.words, step.changes))
        step.words = with_values(step.words, partial(cleared, step))
        for change in step.changes:
            for state in states(change) if change.get("model") == Player._meta.label_lower else ():
                if change["pk"] in erasure.person.ids:
                    state.clear()
                    step.can_undo = False
                elif "approved_texts" in state:
                    state["approved_texts"] = []
        if repr((step.words, step.changes)) != before:
            changed.append(step)
    Step.objects.bulk_update(changed, ["words", "changes", "can_undo"], batch_size=100)


def _age_kept(player: Player) -> dict[str, object]:
    """No more than keeps the rankings of juniors and seniors as they are."""
    years = set(player.entrants.values_list("tournament__date__year", flat=True))
    categories = {frozenset(categories_of(player, year)) for year in years}
    if player.born and len(categories) > 1:
        # They changed category between two events, which those rankings show anyway.
        return {"born": date(player.born.year + (player.born.timetuple().tm_yday > 1), 1, 1)}
    return {"categories": sorted(next(iter(categories), ()))}
