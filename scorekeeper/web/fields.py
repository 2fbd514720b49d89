"""Form fields that read what people really type."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.names import tidy
from scorekeeper.base.numbers import read_whole_number
from scorekeeper.clubs.models import NAME_LENGTH


def clean_whole_number(typed: object) -> int:
    number = read_whole_number(str(typed))
    if number is None:
        raise ValidationError(gettext("“%(typed)s” is not a whole number.") % {"typed": str(typed)[:20]})
    return number


class NumberField(forms.IntegerField):
    """A text box, so that a mistyped figure is kept and named, and a mouse wheel cannot change it."""

    widget = forms.TextInput

    def to_python(self, value: Any) -> int | None:
        return None if value is None or not str(value).strip() else clean_whole_number(value)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # A phone's number pad has no minus key.
        never_negative = isinstance(self.min_value, int) and self.min_value >= 0
        return {
            "class": "number",
            "autocomplete": "off",
            "inputmode": "numeric" if never_negative else "text",
        }


class NameField(forms.CharField):
    def __init__(self, *, max_length: int = NAME_LENGTH, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class PlayerNameField(NameField):
    def validate(self, value: str) -> None:
        super().validate(value)
        if read_whole_number(value) is not None:
            raise ValidationError(
                gettext("A name cannot be a number alone: it would be taken for a start number.")
            )


class DateField(forms.DateField):
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    default_error_messages = {"invalid": _("Write the date as 1957-03-24 or 24.03.1957.")}


class LinesField(forms.Field):
    """One item a line on a page, and a list in the API. An error names its line."""

    widget = forms.Textarea({"rows": 6})
    max_lines = 5000
    line_field: forms.Field = NameField()

    def split(self, typed: str) -> list[Any]:
        return list(typed.splitlines())

    def clean_line(self, line: Any) -> Any:
        return self.line_field.clean(line)

    def to_python(self, value: Any) -> list[Any]:
        lines = self.split(value) if isinstance(value, str) else list(value or [])
        if len(lines) > self.max_lines:
            raise ValidationError(gettext("That is more than %(limit)s lines.") % {"limit": self.max_lines})
        items = []
        for number, line in enumerate(lines, 1):
            try:
                if tidy(str(line)):
                    items.append(self.clean_line(line))
            except ValidationError as error:
                raise ValidationError(self.placed(number, error.messages[0])) from error
        return items

    def placed(self, number: int, message: str) -> str:
        return gettext("Line %(number)s: %(message)s") % {"number": number, "message": message}

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map(str, value)) if isinstance(value, list) else value


class NumbersField(LinesField):
    """Numbers with spaces or commas between them."""

    widget = forms.Textarea({"rows": 2})
    line_field = NumberField(min_value=0, max_value=100_000)

    def split(self, typed: str) -> list[Any]:
        return typed.replace(",", " ").replace(";", " ").split()

    def placed(self, number: int, message: str) -> str:
        return message

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value


class RowField(forms.ChoiceField):
    """Picks one of some database rows by a key that people know, such as a name or a number."""

    rows: dict[str, Any] = {}

    def offer(self, rows: dict[Any, tuple[str, Any]], blank: object = None) -> None:
        """`rows` maps each key to its label and its row."""
        self.rows = {str(key): row for key, (_label, row) in rows.items()}
        choices = [(str(key), label) for key, (label, _row) in rows.items()]
        self.choices = choices if blank is None else [("", str(blank)), *choices]

    def clean(self, value: Any) -> Any:
        return self.rows.get(super().clean(value))
