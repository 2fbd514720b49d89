"""Setting a destination up, and looking after it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import RowField
from scorekeeper.web.installation import has_several_clubs
from tournaments.publishing.models import URL_LENGTH, Destination
from tournaments.publishing.queries.places import WebSpace, folder_of
from tournaments.publishing.queries.stamps import destinations_for
from tournaments.publishing.queries.states import fingerprint, name_of
from tournaments.publishing.services import destinations as services


def _secret_field(**options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password"})
    return forms.CharField(
        label=_("Password or token"), widget=widget, strip=False, max_length=500, **options
    )


def _plain_field(label: Any, help_text: Any = "", max_length: int = 200) -> forms.CharField:
    widget = forms.TextInput({"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"})
    return forms.CharField(
        label=label, help_text=help_text, widget=widget, required=False, max_length=max_length
    )


class DestinationAction(ClubAction):
    for_operators: ClassVar[bool] = False
    has_current: ClassVar[tuple[str, ...]] = ("destination",)

    destination = RowField(label=_("Destination"))

    def prepare(self) -> None:
        if self.for_operators and not self.actor.operates:
            raise PermissionDenied(gettext("Only the operator of this installation can do this."))
        known = destinations_for(self.actor)
        self.rows("destination").offer({each.pk: (name_of(each), each) for each in known})

    def named_in(self, given: Mapping[str, Any]) -> Destination | None:
        """Where there is only one, it need not be named."""
        rows: dict[str, Destination] = self.rows("destination").rows
        if "destination" in given:
            return rows.get(str(given["destination"]))
        return next(iter(rows.values())) if len(rows) == 1 and self.fields["destination"].required else None

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        destination = self.named_in(given)
        return {"destination": destination.pk, **self.current_of(destination)} if destination else {}

    def current_of(self, destination: Destination) -> dict[str, Any]:
        return {}

    def back_url(self) -> str:
        return reverse("destinations")


class SaveDestination(DestinationAction):
    key = "save-destination"
    title = _("Where the public pages go")
    explanation = _("Set it up once. From then on it gets each change, whenever this computer is online.")
    button = _("Save and test")
    template_name = "publishing/destination_form.html"
    for_operators = True
    has_current = ("kind", "language")

    destination = RowField(label=_("Destination"), required=False, widget=forms.HiddenInput)
    club = RowField(label=_("Club"), required=False)
    kind = forms.ChoiceField(
        label=_("Kind of destination"),
        widget=forms.RadioSelect,
        choices=[
            ("sftp", _("Web space, by SFTP")),
            ("ftps", _("Web space, by FTPS")),
            ("file", _("A folder or a stick")),
            ("scorekeeper", _("Another Scorekeeper")),
        ],
    )
    host = _plain_field(_("Server"), _("As your web host gives it, such as ftp.example.org."))
    port = forms.IntegerField(
        label=_("Port"),
        help_text=_("Leave it empty for the usual one."),
        required=False,
        min_value=1,
        max_value=65535,
    )
    user = _plain_field(_("User name"))
    address = _plain_field(_("Its address"), _("Such as https://scores.example.org."))
    secret = _secret_field(required=False, help_text=_("It stays on this computer, and out of backups."))
    folder = _plain_field(_("Folder"), _("Best an empty one. It is made if it is missing."), 300)
    online_address = forms.URLField(
        label=_("Address for visitors"),
        help_text=_("Where a browser finds that folder. It goes on the hall’s QR code and on printed lists."),
        required=False,
        assume_scheme="https",
        # A browser would refuse example.org/skat in a field of the type "url".
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),
        max_length=URL_LENGTH - 1,
    )
    language = forms.ChoiceField(label=_("Language of the pages"), choices=settings.LANGUAGES)

    def prepare(self) -> None:
        super().prepare()
        self.rows("club").offer({club.slug: (club.name, club) for club in Club.objects.order_by("name")})
        if not has_several_clubs():
            self.fields["club"].widget = forms.HiddenInput()

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        old = self.named_in(given)
        if old is None:
            return {"club": self.subject.slug, "kind": "sftp", "language": get_language()[:2]}
        self.fields["club"].widget = forms.HiddenInput()
        self.fields["secret"].help_text = _("Leave it empty to keep it, if the place stays the same.")
        values = {"kind": old.scheme, "online_address": old.online_address, "language": old.language}
        if old.is_scorekeeper:
            return values | {"kind": "scorekeeper", "address": old.url}
        if old.scheme == "file":
            return values | {"folder": str(folder_of(old.url))}
        space = WebSpace.at(old.url)
        return values | {"host": space.host, "port": space.port, "user": space.user, "folder": space.folder}

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        kind = values.get("kind")
        needed = {"file": ["folder"], "scorekeeper": ["address"]}.get(str(kind), ["host", "user"])
        for name in needed:
            if values.get(name) == "":
                self.add_error(name, forms.Field.default_error_messages["required"])
        visitors = urlsplit(values.get("online_address", ""))
        if (
            visitors.scheme not in ("", "http", "https")
            or visitors.query
            or visitors.fragment
            or visitors.username
        ):
            self.add_error(
                "online_address", gettext("Give a folder’s address, such as https://example.org/skat/.")
            )
        return values

    def perform(self, **values: Any) -> Step:
        old = values["destination"]
        return services.destination_save(
            club=old.club if old else values["club"] or self.subject,
            actor=self.actor,
            old=old,
            url=_url_of(values),
            secret="" if values["kind"] == "file" else values["secret"],
            address=values["online_address"],
            language=values["language"],
        )


def _url_of(values: Mapping[str, Any]) -> str:
    kind = values["kind"]
    if kind == "scorekeeper":
        return str(values["address"] if "://" in values["address"] else f"https://{values['address']}")
    if kind == "file":
        # Windows' "Copy as path" adds the quotes.
        folder = Path(values["folder"].strip('"'))
        # One that is not whole is refused with the reason.
        return folder.as_uri() if folder.is_absolute() else "file:"
    return WebSpace.typed(kind, values["host"], values["port"], values["user"], values["folder"]).url


class TryDestination(DestinationAction):
    key = "test-destination"
    title = _("Test a destination")
    explanation = _("Signs in there, and says what is wrong. Changes that are waiting go at once.")
    button = _("Test")

    def perform(self, **values: Any) -> None:
        services.destination_test(values["destination"])


class ChangeSecret(DestinationAction):
    key = "set-destination-secret"
    title = _("Enter the password or token")
    button = _("Save and test")

    secret = _secret_field()

    def perform(self, **values: Any) -> Step:
        return services.secret_change(actor=self.actor, **values)


class AcceptHostKey(DestinationAction):
    key = "accept-host-key"
    title = _("Accept a new host key")
    explanation = _(
        "Accept it only if your web host names the same key."
        " Otherwise somebody in this network may be posing as the server, and would get the password."
    )
    button = _("Accept it")
    for_operators = True
    has_current = ("destination", "host_key")

    host_key = forms.CharField(label=_("Host key"), widget=forms.Textarea({"readonly": True, "rows": 3}))

    def current_of(self, destination: Destination) -> dict[str, Any]:
        return {"host_key": fingerprint(destination.offered_host_key)}

    def perform(self, **values: Any) -> Step:
        return services.host_key_accept(
            destination=values["destination"], actor=self.actor, shown=values["host_key"]
        )


class SendAgain(DestinationAction):
    key = "send-again"
    title = _("Send everything again")
    explanation = _("What this computer has replaces what is there, even if that is newer.")
    button = _("Replace it")

    def perform(self, **values: Any) -> Step:
        return services.everything_resend(actor=self.actor, **values)


class RemoveDestination(DestinationAction):
    key = "remove-destination"
    title = _("Remove a destination")
    explanation = _("Pages that stay there are never changed again, even if a person is erased.")
    button = _("Remove")

    take_down = forms.BooleanField(label=_("Take its pages down first"), required=False, initial=True)

    def current_of(self, destination: Destination) -> dict[str, Any]:
        # One that has never worked, or cannot be taken down, would wait for ever.
        return {"take_down": bool(destination.online_as_of and not destination.is_leaving)}

    def perform(self, **values: Any) -> Step:
        return services.destination_remove(actor=self.actor, **values)


ACTIONS: list[type[ClubAction]] = [
    SaveDestination,
    TryDestination,
    ChangeSecret,
    AcceptHostKey,
    SendAgain,
    RemoveDestination,
]
