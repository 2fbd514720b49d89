"""Setting a club up, and who may sign in to it."""

import secrets
from itertools import chain, count

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.text import slugify
from django.utils.translation import gettext

from scorekeeper.accounts.queries import account_named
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
def club_find_or_make(slug: str | None = None) -> Club:
    """The organisation that a command works on: without a slug the first, even before the set-up page."""
    if not slug:
        return first_club()
    return Club.objects.filter(slug=slug).first() or organisation_create(name=slug, slug=slug)


@transaction.atomic
def first_club() -> Club:
    return Club.objects.order_by("pk").first() or organisation_create(name=gettext("My club"))


@transaction.atomic
def organisation_create(
    *, name: str, slug: str = "", kind: Kind = Kind.CLUB, association: Club | None = None
) -> Club:
    """Without a slug, it gets a free one from its name."""
    _refuse_taken(slug)
    return Club.objects.create(name=name, slug=slug or _free_slug(name), kind=kind, association=association)


def _refuse_taken(slug: str) -> None:
    if Club.objects.filter(slug=slug).exists():
        raise Conflict("slug-taken", _("Another club has the address “%(slug)s”.", slug=slug), "slug")


def _free_slug(name: str) -> str:
    stem = slugify(name.casefold().replace("/", "-"))[:50].strip("-") or "club"
    taken = set(Club.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    return next(slug for slug in chain([stem], (f"{stem}-{n}" for n in count(2))) if slug not in taken)


def account_create(*, name: str, password: str | None, email: str = "") -> User:
    if account_named(name):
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
    member = role_give(user=organiser_find_or_make(name=name).user, club=first_club(), role=Role.ORGANISER)
    member.user.set_password(password)
    member.user.save()
    Operator.objects.get_or_create(user=member.user)
    # An address that was chosen with `--organisation` is the club's name so far, and stays.
    if member.club.name not in (club_name, member.club.slug):
        member.club.slug = _free_slug(club_name)
    member.club.name = club_name
    member.club.save()
    return member


@transaction.atomic
def organiser_find_or_make(*, name: str, slug: str | None = None) -> Member:
    """Whoever has a role there keeps it. A new account for which no organisation is named is an operator."""
    club = club_find_or_make(slug)
    user = account_named(name)
    if user is None:
        user = account_create(name=name, password=None)
        if not slug:
            Operator.objects.create(user=user)
    return user.roles.filter(club=club).first() or role_give(user=user, club=club, role=Role.ORGANISER)


def organiser_share_operating(*, actor: Member, member: Member) -> None:
    """Where there is only one club, as on a laptop, the organisers that an operator adds are operators."""
    if member.is_organiser and actor.operates and not Club.objects.exclude(pk=actor.club_id).exists():
        Operator.objects.get_or_create(user=member.user)


def member_add(*, actor: Member, name: str, password: str, role: Role) -> Step:
    with journal(actor.club, actor) as log:
        member = role_give(user=account_create(name=name, password=password), club=actor.club, role=role)
        _note_given_password(actor, member)
        organiser_share_operating(actor=actor, member=member)
        return log.step(_("%(name)s can now sign in.", name=name))


def _note_given_password(actor: Member, member: Member) -> None:
    if member != actor and not actor.operates:
        Member.objects.filter(pk=member.pk).update(password_given=True)


def has_given_password(user: User) -> bool:
    """Such an account must get a new password before it opens more than its one organisation."""
    return user.roles.filter(password_given=True).exists()


def _is_in_charge_of(actor: Member, member: Member) -> bool:
    """Whether the account opens nothing that the actor could not open anyway."""
    has_other_roles = member.user.roles.exclude(pk=member.pk).exists()
    return not has_other_roles and (actor.operates or not member.operates)


def member_remove(*, actor: Member, member: Member) -> Step:
    """An account that is more than this role stays, and loses the role with its tokens."""
    if member == actor:
        raise RuleError("own-account", _("You cannot remove yourself; another organiser can."), "member")
    with journal(actor.club, actor) as log:
        if _is_in_charge_of(actor, member):
            member.user.delete()
            return log.step(_("%(name)s can no longer sign in.", name=member.name))
        member.delete()
        return log.step(_("%(name)s no longer has a role here.", name=member.name))


def may_set_password(actor: Member, member: Member) -> bool:
    return (member == actor and not actor.token) or _is_in_charge_of(actor, member)


def member_set_password(*, actor: Member, member: Member, password: str) -> Step:
    with journal(actor.club, actor) as log:
        if not may_set_password(actor, member):
            text = _(
                "The account of %(name)s is not for this club alone. Ask the operator for a new password.",
                name=member.name,
            )
            raise RuleError("shared-account", text, "member")
        member.user.set_password(password)
        member.user.save()
        _note_given_password(actor, member)
        return log.step(_("%(name)s has a new password.", name=member.name))


@transaction.atomic
def account_set_password(*, user: User, password: str, email: str = "") -> None:
    """For the operator and the account's owner. Each of the account's organisations finds it in its log.

    Whoever gave the old password may have put an address of their own in, so `email` replaces that.
    """
    if user.roles.filter(password_given=True).update(password_given=False):
        user.email = email
    user.set_password(password)
    user.save()
    for member in user.roles.all():
        with journal(member.club, member) as log:
            log.step(_("%(name)s has a new password.", name=member.name))


def token_create(*, member: Member) -> str:
    """Of an operator's tokens, only those for their oldest role reach the whole installation."""
    token = secrets.token_hex(24)
    operates = member.operates and not member.user.roles.filter(pk__lt=member.pk).exists()
    ApiToken.objects.create(member=member, digest=token_digest(token), operates=operates)
    return token


def tokens_revoke(*, actor: Member, member: Member) -> Step:
    with journal(actor.club, actor) as log:
        member.tokens.all().delete()
        return log.step(_("The API tokens of %(name)s are revoked.", name=member.name))


def club_edit(*, actor: Member, name: str, categories: list[str], place_points: list[int]) -> Step:
    with journal(actor.club, actor) as log:
        log.update(actor.club, name=name, categories=categories, place_points=place_points)
        return log.step(_("The club's settings are changed."))


def address_set(*, actor: Member, slug: str) -> Step | None:
    with journal(actor.club, actor) as log:
        if slug != actor.club.slug:
            _refuse_taken(slug)
        log.update(actor.club, slug=slug)
        return log.step_if_changed(_("The club's settings are changed."))


def association_set(*, actor: Member, association: Club | None) -> Step | None:
    if association and actor.club.is_association:
        raise RuleError("not-a-club", _("Only a club can belong to an association."), "association")
    with journal(actor.club, actor) as log:
        log.update(actor.club, association_id=association and association.pk)
        return log.step_if_changed(_("The club's settings are changed."))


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
