"""Signing in, and the first start."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from scorekeeper.web.fields import NameField
from scorekeeper.web.forms import Form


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
        known = User.objects.filter(username__iexact=typed).values_list("username", flat=True).first()
        return known or typed
