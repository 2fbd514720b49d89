import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from scorekeeper.letterheads.queries import letterhead_of
from tests.handouts.printed import printed, unspaced
from tests.people.persons import everything_stored, id_of
from tests.support.days import Day
from tests.transfer.club_files import bring, download, packed, unpacked

PAGE = "/club/letterhead/"


def picture(size=(960, 480)):
    Image.new("RGBA", size, (200, 0, 0, 128)).save(out := BytesIO(), "PNG")
    return out.getvalue()


def upload(organiser, content):
    return organiser.pages.post(PAGE, {"logo": SimpleUploadedFile("Wappen.PNG", content)})


@pytest.fixture
def day(organiser):
    day = Day(organiser, ["Anna Adler", "Bert Bach", "Cora Clement"], series=1)
    day.totals(day.seat([[1, 2, 3]])[0], 30, 20, 10)
    assert upload(organiser, picture()).status_code == 302
    words = {"wording": "Since <b>1921", "certificate_wording": "#Gut Blatt!", "signature": "The chair"}
    organiser.api("POST", "club/set-wording/", words)
    return day


def test_public_pages_carry_logo_and_wording(day, stranger):
    for url in ("/", f"/c/{day.organiser.member.club.slug}/", day.url, day.url + "series/1/"):
        page = stranger.page(url)
        assert "Since &lt;b&gt;1921" in page
        logo = stranger.pages.get(re.search(r'<img src="(/logos/.*?)"', page)[1])
        assert (logo["Content-Type"], Image.open(BytesIO(logo.content)).size) == ("image/png", (480, 240))


def test_a_messenger_is_told_the_name_and_the_date(day, stranger):
    told = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', stranger.page(day.url)))
    assert (told["title"], told["description"]) == ("Winter Cup", "10 January 2026 · Herz Bube")
    assert told["image"].startswith("http://testserver/logos/logo-")


@pytest.mark.system
def test_reports_and_certificates_carry_them(day):
    standings, certificate = printed(day, "standings"), printed(day, "certificates")
    for paper in (standings, certificate):
        assert [each.image.size for each in paper.pdf.pages[0].images] == [(480, 240)]
        assert "Since<b>1921" in unspaced(paper.pages[0])
    assert "#GutBlatt!" in unspaced(certificate.pages[0])
    assert certificate.pages[0].endswith("The chair")
    web_page = printed(day, "standings", "html").content.decode()
    assert 'src="data:image/png;base64,' in web_page
    assert "Since &lt;b&gt;1921" in web_page


def test_another_club_has_neither(day, outsider, stranger):
    page = stranger.page(Day(outsider, slug="other").url)
    assert "/logos/" not in page
    assert "Since" not in page


def test_a_refused_picture_leaves_the_logo_and_removing_takes_it(day, organiser, stranger):
    assert "Save it as JPEG or PNG" in upload(organiser, b"<svg/>").text
    address = re.search(r'<img src="(/logos/.*?)"', stranger.page(day.url))[1]
    organiser.pages.post(PAGE, {"remove": ""})
    stranger.page(address, 404)
    assert "/logos/" not in stranger.page(day.url)


def test_undoing_the_wording_leaves_the_logo(organiser, club):
    step = organiser.api("POST", "club/set-wording/", {"wording": "Since 1921"})["step"]
    sent = {"logo": SimpleUploadedFile("logo.png", picture())}
    assert organiser.pages.post("/api/v1/club/logo/", sent, headers=organiser.headers).status_code == 200
    organiser.api("POST", f"steps/{step}/undo/")
    assert (letterhead_of(club.pk).wording, letterhead_of(club.pk).logo_type) == ("", "image/png")


def test_they_move_with_the_club_but_only_as_a_small_picture(day, organiser, outsider):
    file = download(organiser)
    for content in (b"<script>", picture((481, 10))):
        bring(outsider, packed(unpacked(file) | {"letterheads/1-logo": content}), 400)
    bring(outsider, file)
    here, there = (letterhead_of(each.member.club_id) for each in (organiser, outsider))
    assert (there.logo_name, there.signature) == (here.logo_name, "The chair")


def test_erasing_reaches_a_name_in_the_wording(day, organiser):
    organiser.api("POST", "club/set-wording/", {"signature": "Anna Adler, chair"})
    player = id_of("Anna Adler")
    (asked,) = organiser.api("GET", f"club/texts/?player={player}")
    organiser.api(
        "POST", "club/erase-player/", {"player": player, "confirmed": True, "texts": {asked["key"]: "Chair"}}
    )
    assert "Adler" not in everything_stored()
