"""Reports as an organiser's program gets them."""

from dataclasses import dataclass
from io import BytesIO

from django.test import TestCase
from pypdf import PdfReader


@dataclass
class Printed:
    answer: dict
    content: bytes

    @property
    def pdf(self):
        assert self.answer["state"] == "done", self.answer["error"]
        return PdfReader(BytesIO(self.content))

    @property
    def pages(self):
        """The text of each, with single spaces."""
        return [" ".join(page.extract_text().split()) for page in self.pdf.pages]


def printed(day, kind, format_="pdf", internal=False, **options):
    asked = {"kind": kind, "format": format_, "internal": internal, "options": options}
    with TestCase.captureOnCommitCallbacks(execute=True):
        route = f"reports/{day.organiser.api('POST', day.route + 'reports/', asked)['id']}/"
    return Printed(day.organiser.api("GET", route), day.organiser.call("GET", route + "file/").content)


def unspaced(text):
    """A long name is broken over lines."""
    return "".join(text.split())
