"""What people do for their own account."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.accounts.actions.signing_in import new_password_field
from scorekeeper.accounts.services import mail
from scorekeeper.web import rates
from scorekeeper.web.addresses import trusted_site_url
from scorekeeper.web.forms import Form
from scorekeeper.web.refusals import too_often_message


class EmailField(forms.EmailField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label=_("Email address"), max_length=254, **kwargs)


class MailingForm(Form):
    """Asks for no address where no mail is sent."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.SENDS_MAIL:
            self.fields.pop("email", None)


def own_email_field() -> EmailField:
    return EmailField(help_text=_("Only for when you forget your password."), required=False)


class CurrentPasswordField(forms.CharField):
    """A desk's laptop often stands signed in with nobody at it."""

    def __init__(self, user: User) -> None:
        widget = forms.PasswordInput({"autocomplete": "current-password"})
        super().__init__(label=_("Current password"), strip=False, max_length=200, widget=widget)
        self.user = user

    def validate(self, value: str) -> None:
        super().validate(value)
        who = ("account", self.user.pk)
        if wait := rates.SIGN_INS_AS_ONE_NAME.count(*who):
            raise forms.ValidationError(too_often_message(wait))
        if not self.user.check_password(value):
            raise forms.ValidationError(gettext("That is not your password."))
        rates.SIGN_INS_AS_ONE_NAME.forget(*who)


class EditAccount(MailingForm):
    title = _("Your account")
    button = _("Save")

    email = own_email_field()
    password = new_password_field()

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data, initial={"email": user.email})
        self.user = user
        self.fields = {"current_password": CurrentPasswordField(user), **self.fields}
        self.explanation = gettext("You sign in as %(name)s.") % {"name": user.username}
        password = self.fields["password"]
        password.label = _("New password")
        if "email" in self.fields:
            password.required = False
            password.help_text = _("At least 8 characters. Leave it empty to keep the one you have.")

    def save(self) -> None:
        self.user.email = self.cleaned_data.get("email", self.user.email)
        if password := self.cleaned_data["password"]:
            self.user.set_password(password)
        self.user.save(update_fields=["email", "password"])


class ForgotPassword(Form):
    """Django's form finds the accounts, but does not send: it would keep quiet about a failure."""

    title = _("Forgotten your password?")
    explanation = _("Give the address of your account, and you get a link to choose a new password.")
    button = _("Send the link")

    email = EmailField()

    def send(self, client_address: str) -> None:
        """Answers alike whether or not an account has that address."""
        email = self.cleaned_data["email"]
        wait = rates.PASSWORD_MAILS.count(client_address) or rates.PASSWORD_MAILS_TO_ONE.count(email.lower())
        if wait:
            self.add_error(None, too_often_message(wait))
        elif not mail.deliver([_reset_letter(user) for user in PasswordResetForm().get_users(email)]):
            rates.PASSWORD_MAILS_TO_ONE.forget(email.lower())
            self.add_error(None, gettext("The mail could not be sent. Try again later, or ask an organiser."))


def _reset_letter(user: Any) -> EmailMessage:
    secret = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    return mail.letter(
        to=user.email,
        subject=gettext("A new password for Scorekeeper"),
        paragraphs=[
            gettext("You sign in as %(name)s.") % {"name": user.username},
            gettext("Choose a new password with this link. It works once, for one day:"),
            trusted_site_url() + reverse("reset-password", args=secret),
            gettext("If you did not ask for it, do nothing: your password stays as it is."),
        ],
    )


class ResetPassword(Form):
    password = new_password_field()

    def __init__(self, user: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user

    def save(self) -> User:
        self.user.set_password(self.cleaned_data["password"])
        self.user.save(update_fields=["password"])
        return self.user
