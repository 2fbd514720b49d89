"""An action is one step that a member can take. Its form is both a page and an API route."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_stubs_ext import StrOrPromise

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.forms import Form
from scorekeeper.web.views import next_url
from scorekeeper.web.wording import say

Subject = TypeVar("Subject")


class Action(Form, Generic[Subject]):
    key: ClassVar[str]
    title: ClassVar[StrOrPromise]
    explanation: ClassVar[StrOrPromise] = ""
    button: ClassVar[StrOrPromise]
    role: ClassVar[Role] = Role.ORGANISER
    # Whether the API answers 201 rather than 200.
    creates: ClassVar[bool] = False
    # The schema of the API's answer, where `answer` adds to the step.
    answer_shape: ClassVar[Any] = None
    # Required fields that `current` fills in, which an API call may therefore leave out.
    has_current: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self,
        subject: Subject,
        actor: Member,
        data: Mapping[str, Any] | None = None,
        *,
        given: Mapping[str, Any],
    ) -> None:
        """`given` is what a link or a request has said already, such as which player is meant."""
        super().__init__(data)
        self.subject = subject
        self.actor = actor
        self.prepare()
        self.initial = {**self.current(given), **given}

    def prepare(self) -> None:
        """Fill in the choices that depend on the subject."""

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """What the page starts with, and what stands for a field that an API call leaves out."""
        return {name: field.initial for name, field in self.fields.items() if field.initial is not None}

    def perform(self, **values: Any) -> Step | None:
        """Call the service with the cleaned values."""
        raise NotImplementedError

    def answer(self) -> dict[str, object]:
        """What the API says besides the step."""
        return {}

    def back_url(self) -> str:
        raise NotImplementedError

    def done_url(self) -> str:
        return self.back_url()

    def notice(self) -> str:
        """What the next page says besides the step."""
        return ""


def announce(request: HttpRequest, step: Step | None) -> None:
    """Say on the next page what was done, with a button to undo it."""
    if step:
        undo_url = reverse("undo", args=[step.pk]) if step.can_undo else ""
        messages.success(request, say(step.text), extra_tags=undo_url)


def action_page(
    request: HttpRequest,
    action: type[Action[Any]],
    subject: object,
    actor: Member,
    context: Mapping[str, object],
) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = action(subject, actor, posted, given=(request.GET if posted is None else posted).dict())
    if form.is_valid():
        with form.showing_refusals():
            announce(request, form.perform(**form.cleaned_data))
            if notice := form.notice():
                messages.info(request, notice)
            return redirect(next_url(request) or form.done_url())
    back = next_url(request)
    page = {**context, "form": form, "next": back, "back_url": back or form.back_url()}
    return render(request, "action.html", page, status=400 if form.errors else 200)
