"""What the host prints with the link alone."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from tournaments.reports.models import Report
from tournaments.reports.tasks import make_report

pytestmark = pytest.mark.system


@pytest.mark.parametrize("what", ["blank-lists/1", "seating-by-table/1", "match-report"])
def test_each_offer_gives_a_pdf_with_the_players(match, what):
    match.do("seat-match")
    captain, page = match.captain(), match.desk + "match/print/"
    assert f'value="{what}"' in captain.page(page)
    captain.pages.post(page, {"what": what})
    report = Report.objects.get().pk
    make_report(report)
    pdf = PdfReader(BytesIO(captain.pages.get(f"{page}{report}/").getvalue()))
    text = "".join(each.extract_text() for each in pdf.pages)
    assert [name for name in ("A1", "B2", "C3", "D4") if name not in text] == []
