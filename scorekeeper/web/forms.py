"""The base of all forms."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django import forms

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Wording
from scorekeeper.web.fields import RowField
from scorekeeper.web.wording import wording


class Form(forms.Form):
    """Shows a service's or an engine's refusal beside the field that it names."""

    # The browser's own bubbles are small, vanish, and speak the browser's language.
    use_required_attribute = False
    # The fields that a page folds away under "Further options".
    further: ClassVar[tuple[str, ...]] = ()

    def __init__(self, *args: Any, words: Wording | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.words = words or wording()
        self.refusal: RuleError | None = None

    @property
    def further_in_use(self) -> bool:
        """What is set, or refused, must not be out of sight."""
        fields = [self[name] for name in self.further if name in self.fields]
        return any(each.errors or str(each.value() or "") != str(each.field.initial or "") for each in fields)

    def field_at_fault(self, path: str) -> str | None:
        """The form field for an error's `field`, such as `rules` for `rules.rounds`."""
        name = path.partition(".")[0]
        return name if name in self.fields and not self.fields[name].widget.is_hidden else None

    def refuse(self, error: RuleError) -> None:
        self.refusal = error
        self.add_error(self.field_at_fault(error.field or ""), error.text.render(self.words))

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except RuleError as error:
            self.refuse(error)

    def rows(self, name: str) -> RowField:
        field = self.fields[name]
        assert isinstance(field, RowField)
        return field

    def set_choices(self, name: str, choices: Any) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices
