"""Signing in, and the first start."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from scorekeeper.accounts.queries import account_named
from scorekeeper.web import rates
from scorekeeper.web.fields import NameField
from scorekeeper.web.forms import Form
from scorekeeper.web.refusals import too_often_message


def new_password_field() -> forms.CharField:
    return forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        max_length=200,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )


class SetupForm(Form):
    club_name = NameField(label=_("The club's name"))
    name = NameField(label=_("Your name"), help_text=_("You sign in with it."))
    password = new_password_field()
    demo = forms.BooleanField(
        label=_("Add a demo tournament to look around in"),
        help_text=_("Its players are invented, and you can delete it later."),
        required=False,
    )


class SignInForm(auth_forms.AuthenticationForm):
    username = auth_forms.UsernameField(label=_("Name"), widget=forms.TextInput({"autofocus": True}))
    error_messages = {
        **auth_forms.AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not belong together."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)

    def clean_username(self) -> str:
        """Phones capitalise the first letter by themselves."""
        typed: str = self.cleaned_data["username"]
        known = account_named(typed)
        return known.username if known else typed

    def clean(self) -> dict[str, Any]:
        """Attempts are counted before the password is checked, so that many at once gain nothing."""
        assert self.request
        address, name = rates.client_address(self.request), self.cleaned_data.get("username", "")
        # With the stored password in it, the count starts afresh once `scorekeeper password` has run.
        who = (address, name.casefold(), list(User.objects.filter(username=name).values_list("password")))
        wait = rates.SIGN_INS_AS_ONE_NAME.count(*who) or rates.SIGN_INS.count(address)
        if wait:
            raise forms.ValidationError(too_often_message(wait))
        cleaned = super().clean()
        if self.get_user():
            rates.SIGN_INS_AS_ONE_NAME.forget(*who)
        return cleaned
