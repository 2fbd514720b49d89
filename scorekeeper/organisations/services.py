"""Setting a club up, and who may sign in to it."""

import secrets
from itertools import chain, count

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.text import slugify
from django.utils.translation import gettext

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.authentication import token_digest
from scorekeeper.clubs.models import ApiToken, Club, HouseRules, Kind, Member, Operator, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _


def setup_key() -> str | None:
    """The secret of the set-up link, which works until somebody has a password."""
    if User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists():
        return None
    return salted_hmac("scorekeeper.setup", "", algorithm="sha256").hexdigest()[:24]


@transaction.atomic
def first_club() -> Club:
    """The club that commands work on; they can run before the set-up page has named one."""
    return Club.objects.order_by("pk").first() or organisation_create(name=gettext("My club"))


@transaction.atomic
def organisation_create(
    *, name: str, slug: str = "", kind: Kind = Kind.CLUB, association: Club | None = None
) -> Club:
    """Without a slug, it gets a free one from its name."""
    if Club.objects.filter(slug=slug).exists():
        raise Conflict("slug-taken", _("Another club has the address “%(slug)s”.", slug=slug), "slug")
    return Club.objects.create(name=name, slug=slug or _free_slug(name), kind=kind, association=association)


def _free_slug(name: str) -> str:
    stem = slugify(name.casefold().replace("/", "-"))[:50].strip("-") or "club"
    taken = set(Club.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{n}" for n in count(2))) if slug not in taken)


def account_create(*, name: str, password: str | None, email: str = "") -> User:
    if User.objects.filter(username__iexact=User.normalize_username(name)).exists():
        raise RuleError("name-taken", _("Somebody signs in as %(name)s already.", name=name), "name")
    return User.objects.create_user(name, email, password)


def role_give(*, user: User, club: Club, role: Role) -> Member:
    """An account that has a role there keeps it, unless the new one is higher."""
    member, _made = Member.objects.get_or_create(user=user, club=club, defaults={"role": role})
    if not member.has_role(role):
        member.role = role
        member.save()
    return member


@transaction.atomic
def club_set_up(*, club_name: str, name: str, password: str) -> Member:
    if setup_key() is None:
        raise Conflict("set-up", _("The club is set up already. Please sign in."))
    member = organiser_find_or_make(name=name)
    member.user.set_password(password)
    member.user.save()
    Operator.objects.get_or_create(user=member.user)
    if member.club.name != club_name:
        member.club.name, member.club.slug = club_name, _free_slug(club_name)
    member.club.save()
    return member


@transaction.atomic
def organiser_find_or_make(*, name: str) -> Member:
    known = Member.objects.filter(user__username__iexact=name).first()
    if known:
        return known
    user = account_create(name=name, password=None)
    Operator.objects.create(user=user)
    return role_give(user=user, club=first_club(), role=Role.ORGANISER)


def member_add(*, actor: Member, name: str, password: str, role: Role) -> Step:
    with journal(actor.club, actor) as log:
        role_give(user=account_create(name=name, password=password), club=actor.club, role=role)
        return log.step(_("%(name)s can now sign in.", name=name))


def member_remove(*, actor: Member, member: Member) -> Step:
    if member == actor:
        raise RuleError("own-account", _("You cannot remove yourself; another organiser can."), "member")
    with journal(actor.club, actor) as log:
        member.user.delete()
        return log.step(_("%(name)s can no longer sign in.", name=member.name))


def member_set_password(*, actor: Member, member: Member, password: str) -> Step:
    with journal(actor.club, actor) as log:
        member.user.set_password(password)
        member.user.save()
        return log.step(_("%(name)s has a new password.", name=member.name))


def token_create(*, member: Member) -> str:
    token = secrets.token_hex(24)
    ApiToken.objects.create(member=member, digest=token_digest(token))
    return token


def tokens_revoke(*, actor: Member, member: Member) -> Step:
    with journal(actor.club, actor) as log:
        member.tokens.all().delete()
        return log.step(_("The API tokens of %(name)s are revoked.", name=member.name))


def club_edit(*, actor: Member, name: str, categories: list[str], place_points: list[int]) -> Step:
    with journal(actor.club, actor) as log:
        log.update(actor.club, name=name, categories=categories, place_points=place_points)
        return log.step(_("The club's settings are changed."))


def house_rules_save(*, actor: Member, name: str, game: str, rules: dict[str, object]) -> Step:
    """Saving under a known name replaces those rules. Lists keep the rules that they were started with."""
    with journal(actor.club, actor) as log:
        if known := actor.club.house_rules.filter(name=name).first():
            log.update(known, game=game, rules=rules)
        else:
            log.create(HouseRules(club=actor.club, name=name, game=game, rules=rules))
        return log.step(_("The house rules “%(name)s” are saved.", name=name))


def house_rules_remove(*, actor: Member, house_rules: HouseRules) -> Step:
    with journal(actor.club, actor) as log:
        log.delete(house_rules)
        return log.step(_("The house rules “%(name)s” are removed.", name=house_rules.name))
