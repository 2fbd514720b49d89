"""A match comes home from a laptop. Nothing is merged: one version counts, and the other is kept."""

import binascii
from base64 import b64decode
from enum import StrEnum
from functools import partial
from io import BytesIO

from django.db import transaction
from django.db.models import Q

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import tidy
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.matching import Person, Register
from tournaments.captains.models import MAX_PHOTOS, Loan, Photo, Version
from tournaments.captains.queries.line_ups import is_ruled_absent
from tournaments.captains.services.lending import LOAN, MatchFile
from tournaments.captains.services.photos import photo_attach, photo_read
from tournaments.captains.services.players import player_named
from tournaments.captains.services.plays import play_digest, play_of, play_replace, rulings_in
from tournaments.events.models import MAX_ENTRANTS, MAX_SERIES
from tournaments.events.services.rows import fresh
from tournaments.leagues.models import Match, Side
from tournaments.leagues.queries.matches import match_result
from tournaments.transfer.services.exports.checks import at, wrong
from tournaments.transfer.services.exports.rows import items_of, naming_the_place
from tournaments.transfer.services.exports.writing import Json

MAX_LAPTOPS = 5
_MOST_SEEN = 1000


class Outcome(StrEnum):
    TAKEN = "taken"
    KNOWN = "known"
    UNDECIDED = "undecided"

    @property
    def text(self) -> Text:
        match self:
            case Outcome.TAKEN:
                return _("The laptop's results have arrived, and count.")
            case Outcome.KNOWN:
                return _("The league has these results already. They count once.")
        return _("The match was also changed on the league's server. Both are kept, and its manager chooses.")


def match_return(*, match: Match, actor: Member, whole: Json) -> Outcome:
    if "revision" not in whole:
        text = _("This is not the file that a laptop sends back. Save it there, under “Send it back”.")
        raise RuleError("no-match", text, "file")
    with naming_the_place():
        file = MatchFile(whole, "format loan revision play photos")
        loan, revision = file.one("loan", LOAN), file.whole.number("revision", 0, 2**31 - 1)
    if loan.home != match.tournament.uuid:
        raise Conflict("other-match", _("This file is of another match."), "file")
    with naming_the_place():
        photos, play = _photos(match, file), file.play()
        with journal(match.tournament, actor) as log, at("play"):
            outcome = _arrive(log, match, loan, revision, play)
            for photo in photos:
                photo_attach(photo=photo, actor=actor)
    return outcome


def _photos(match: Match, file: MatchFile) -> list[Photo]:
    photos = []
    for place, item in items_of(file.whole, "photos", ["series", "table", "photo"], MAX_PHOTOS):
        with at(*place):
            series, table = item.number("series", 1, MAX_SERIES), item.number("table", 1, MAX_ENTRANTS)
            try:
                content = b64decode(str(item.required("photo")), validate=True)
            except (binascii.Error, ValueError):
                raise wrong(item.values["photo"]) from None
            photos.append(photo_read(match, series, table, BytesIO(content)))
    return photos


def _arrive(log: Journal, match: Match, loan: Loan, revision: int, play: Json) -> Outcome:
    here = play_of(match)
    tried, totals = _try_out(log, match, play)
    version = match.versions.filter(laptop=loan.uuid).first() or _first_version(match, loan)
    digest, is_newer = play_digest(play), revision > version.revision
    if digest in (version.seen[-1:] if is_newer else version.seen):
        Version.objects.filter(pk=version.pk).update(revision=max(revision, version.revision))
        return Outcome.UNDECIDED if version.undecided else Outcome.KNOWN
    version.seen = [*version.seen[-_MOST_SEEN:], digest]
    version.revision = max(revision, version.revision)
    agree = play_digest(tried) == play_digest(here)
    # An older revision comes from a restored laptop, and must not replace what that sent before.
    if agree or (is_newer and _nothing_is_lost(match, here, tried, {version.taken_as, loan.base})):
        _take(log, version, play)
        if _complete_lists(here) != _complete_lists(tried) or len(version.seen) <= 2:
            log.step(_("The results have come from a laptop."))
        return Outcome.TAKEN
    if not version.undecided:
        log.step(_("A laptop has sent other results than stand here. The league's manager chooses."))
    version.play, version.totals, version.undecided = play, totals, True
    version.save()
    return Outcome.UNDECIDED


def _first_version(match: Match, loan: Loan) -> Version:
    if match.versions.exclude(laptop=None).count() >= MAX_LAPTOPS:
        raise Conflict("too-many-laptops", _("A match can come from %(limit)s laptops.", limit=MAX_LAPTOPS))
    return Version(match=match, laptop=loan.uuid, seen=[loan.base])


def _try_out(log: Journal, match: Match, play: Json) -> tuple[Json, Json]:
    """Refuses a damaged one. Gives the play and the totals as they would stand here, and stores nothing."""
    with transaction.atomic():
        play_replace(log, match, play, partial(_player, log))
        tried = play_of(match), totals_of(match)
        transaction.set_rollback(True)
    return tried


def totals_of(match: Match) -> Json:
    sides = match_result(match, internal=True).sides
    return {str(each.side.team.lot): list(each.total[:3]) for each in sides}


def _complete_lists(play: Json) -> list[object]:
    """Enough to tell a sending that deserves a line in the log from one more deal."""
    return [
        [sheet["series"], sheet["table"], sheet["record"].get("totals"), sheet["confirmed"]]
        for sheet in play["sheets"]
    ]


def _nothing_is_lost(match: Match, here: Json, tried: Json, builds_on: set[str]) -> bool:
    """A match that is not even seated here has nothing to lose, but for the manager's rulings."""
    absent = {team["lot"] for team in tried["teams"] if team["absent"]}
    overruled = [side for side in match.sides.all() if side.absent and side.team.lot not in absent]
    if rulings_in(here) != rulings_in(tried) or any(map(is_ruled_absent, overruled)):
        return False
    return play_digest(here) in builds_on or not (here["sheets"] or overruled)


def _take(log: Journal, version: Version, play: Json) -> None:
    match = version.match
    play_replace(log, match, play, partial(_player, log, anybody=version.laptop is None))
    version.taken_as = play_digest(play_of(match))
    version.play, version.totals, version.undecided = None, {}, False
    version.save()


def _player(
    log: Journal, person: Player, side: Side, taken: list[Player], *, anybody: bool = False
) -> Player:
    """A laptop's uuid leads only to those whom its file has named. Any other is found as a typed name is."""
    register = Player.objects.filter(club=log.club_id)
    named = Q(entrants__tournament=side.match.tournament_id) | Q(
        squad_places__squad__sides__match=side.match_id
    )
    known = Register(register if anybody else register.filter(named).distinct()).with_uuid(person.uuid)
    if known and known not in taken:
        return known
    typed = Person(tidy(person.name) or "?", pass_number=tidy(person.pass_number), uuid=person.uuid)
    return player_named(log, side, typed, but_for=taken)


def version_choose(*, match: Match, actor: Member, version: Version | None) -> Step | None:
    """None keeps what stands here. What stood here before another is taken can be chosen again."""
    with journal(match.tournament, actor) as log:
        version = version and fresh(version)
        were_undecided = match.versions.filter(undecided=True).update(undecided=False)
        if version is None or version.play is None:
            return log.step(_("The results stay as they stand here.")) if were_undecided else None
        Version.objects.create(match=match, play=play_of(match), totals=totals_of(match))
        _take(log, version, version.play)
        if version.laptop is None:
            version.delete()
        return log.step(_("The other version of the results counts."))
