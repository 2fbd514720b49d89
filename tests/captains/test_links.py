"""The host's link, the others' word on the result, and photos."""

import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from scorekeeper.clubs.models import Player
from tests.captains.matches import Match, picture
from tests.support.people import Person
from tournaments.captains.models import Photo
from tournaments.captains.services import photos


def say(match, team, verdict, note="", seen=None):
    link = match.link(team)
    seen = seen or re.search(r'name="seen" value="(\w+)"', Person().page(link))[1]
    return Person().pages.post(link, {"verdict": verdict, "note": note, "seen": seen})


def verdicts(match):
    return {each["team"][5]: each["verdict"] for each in match.captains()["captains"] if each["verdict"]}


def test_a_link_ends_when_it_is_replaced_and_while_the_match_is_confirmed(match, stranger):
    old, captain = match.link(), match.captain()
    match.do("replace-link")
    assert "This link has ended" in captain.page(match.desk, 404)
    stranger.page(old, 404)
    captain, links = match.captain(), [match.link(), match.link("B")]
    match.play_all()
    match.confirm()
    for url in (*links, match.desk, match.desk + "match/photos/"):
        captain.page(url, 404)
    match.season.do("matches/1/1/reopen-match")
    captain.page(match.desk)


def test_a_teams_link_is_no_key_to_the_desk(match, stranger):
    cookie = next(name for name in match.captain().pages.cookies if name.startswith("match-"))
    stranger.pages.cookies[cookie] = match.link("A").split("/")[2]
    stranger.page(match.desk, 404)
    stranger.page(re.sub(r"-\d+-", "-0-", match.link("A")), 404)


def test_a_captain_who_is_signed_in_to_their_own_club_gets_the_desk_and_keeps_their_club(match, outsider):
    assert "Line-ups" in outsider.pages.get(match.link(), follow=True).text
    assert "Pik Sieben" in outsider.page("/club/")


def test_a_captain_undoes_their_own_steps_and_sees_no_others(match):
    captain = match.captain()
    ruling = match.do("adjust", player="B1", points=-10, reason="Unpaid dues")["step"]
    page = captain.pages.post(match.desk + "match/line-up/", {"team": "Team Dx", "absent": "on"}, follow=True)
    assert captain.pages.post(f"/steps/{ruling}/undo/")["Location"].startswith("/sign-in/")
    assert "Unpaid" not in captain.page(match.desk + "match/log/")
    captain.pages.post(re.search(r"/steps/\d+/undo/", page.text)[0])
    assert "D4" in captain.page(match.desk + "match/line-ups/")
    assert "the host&#x27;s captain" in match.organiser.page(match.desk + "log/")


def test_an_agreement_holds_for_the_result_that_it_was_given_to(match):
    assert "once all lists are in" in say(match, "A", "agreed").text
    match.play_all(A=40, B=30, C=20)
    seen = re.search(r'name="seen" value="(\w+)"', Person().page(match.link("B")))[1]
    say(match, "A", "agreed")
    assert verdicts(match) == {"A": "agreed"}
    match.totals(match.tables()[0]["sheet"], 1, 2, 3, 4)
    assert verdicts(match) == {"A": "agreed-earlier"}
    assert "changed since you agreed" in Person().page(match.link("A"))
    assert "has just changed" in say(match, "B", "agreed", seen=seen).text
    match.undo(match.organiser.api("GET", match.route + "log/")[0])
    assert verdicts(match) == {"A": "agreed"}


def test_an_objection_needs_a_note_and_stands_until_its_captain_agrees(match):
    match.play_all(A=40)
    assert say(match, "C", "objected").status_code == 400
    say(match, "C", "objected", "<b>Table 2</b> is added up wrongly")
    match.totals(match.tables()[0]["sheet"], 1, 2, 3, 4)
    page = match.organiser.page(match.season.desk + "matches/1/1/")
    assert "disputed" in page
    assert "&lt;b&gt;Table 2&lt;/b&gt; is added up wrongly" in page
    assert "added up" not in Person().page(match.link("A"))
    say(match, "C", "agreed")
    assert verdicts(match) == {"C": "agreed"}


def test_the_manager_gets_each_teams_links_as_one_text(match):
    page = match.organiser.page(match.season.desk + "links/")
    assert [page.count(match.link(team)) for team in (None, *"ABCD")] == [1] * 5


@pytest.fixture
def attach(match):
    match.do("seat-match")
    captain = match.captain()
    return lambda file: captain.pages.post(match.desk + "match/photos/", {"table": "1/2", "photo": file})


def test_a_photo_is_upright_small_without_its_place_and_only_for_the_captains(match, attach, stranger):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    # Padded beyond what a stranger may send.
    content = picture((2400, 600), exif=exif).read() + bytes(3_000_000)
    for _twice in range(2):
        assert attach(SimpleUploadedFile("IMG_0001.jpg", content)).status_code == 302
    photo = Photo.objects.get()
    shown = Image.open(BytesIO(stranger.pages.get(f"{match.link('B')}photos/{photo.pk}/").content))
    assert (shown.size, dict(shown.getexif())) == ((500, 2000), {})
    match.organiser.page(match.season.desk + "matches/1/1/")
    assert match.organiser.pages.get(f"{match.desk}match/photos/{photo.pk}/")["Content-Type"] == "image/jpeg"
    stranger.page(f"{match.desk}match/photos/{photo.pk}/", 302)


def test_the_captains_of_another_match_see_no_photo(match, attach, organiser, stranger):
    attach(picture())
    photo = Photo.objects.get().pk
    other = Match.first_of(organiser, slug="south")
    stranger.page(f"{other.link('B')}photos/{photo}/", 404)
    captain = other.captain()
    captain.page(f"{other.desk}match/photos/{photo}/", 404)
    captain.page(f"{match.desk}match/photos/{photo}/", 302)


def test_what_is_no_picture_or_one_too_many_is_refused(attach, monkeypatch):
    heic = SimpleUploadedFile("IMG_0001.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99))
    assert "Save it as JPEG" in attach(heic).text
    assert "A picture can have 20 MB" in attach(SimpleUploadedFile("big.jpg", bytes(20 * 2**20 + 1))).text
    monkeypatch.setattr(photos, "MAX_PHOTOS", 1)
    attach(picture())
    assert "A match can have 1 photos" in attach(picture(colour="red")).text
    assert Photo.objects.count() == 1


def test_erasing_a_person_takes_the_photos_of_their_lists(match, attach):
    attach(picture())
    for table, left in ((0, 1), (1, 0)):
        player = Player.objects.get(name=match.tables()[table]["players"][0])
        match.organiser.api("POST", "club/erase-player/", {"player": player.pk, "confirmed": True})
        assert Photo.objects.count() == left


def test_photos_and_agreements_move_with_the_organisation(match, attach, outsider):
    attach(picture())
    match.play_out(A=30, B=20, C=10)
    match.play_all(A=30, B=20, C=10)
    say(match, "A", "agreed")
    file = SimpleUploadedFile("club.zip", match.organiser.call("GET", "files/export-club/").getvalue())
    moved = outsider.pages.post("/api/v1/files/import-club/", {"file": file}, headers=outsider.headers)
    assert moved.status_code < 300, moved.content
    first, second = Photo.objects.order_by("pk")
    assert bytes(first.content) == bytes(second.content)
    captains = outsider.api("GET", f"tournaments/{second.match.tournament.slug}/captains/")["captains"]
    assert [each["team"] for each in captains if each["verdict"] == "agreed"] == ["Team Ax"]


def test_a_matchs_desk_asks_less_often_than_a_tournaments(match, organiser):
    other = organiser.api("POST", "tournaments/", {"name": "Evening", "date": "2027-01-08", "game": "skat"})
    assert 'data-seconds="10"' in match.captain().pages.get(match.desk).text
    assert 'data-seconds="3"' in organiser.pages.get(f"/t/{other['slug']}/desk/").text
