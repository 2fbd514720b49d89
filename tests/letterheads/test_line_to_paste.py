from tournaments.publishing.models import Destination


def test_a_laptop_names_its_destination_and_a_server_itself(day, organiser, club, settings, tmp_path):
    assert "cannot reach this computer" in organiser.page(day.url + "desk/publish/")
    Destination.objects.create(club=club, url=tmp_path.as_uri(), online_address="https://club.example/skat/")
    assert "cannot reach this computer" not in organiser.page(day.url + "desk/publish/")
    line = organiser.api("GET", day.route + "embed/")["html"]
    assert 'src="https://club.example/skat/t/cup/embed/"' in line
    assert 'src="https://club.example/skat/scorekeeper-assets/js/fit-frame.js"' in line
    settings.IS_SERVER = True
    assert "club.example" not in organiser.api("GET", day.route + "embed/")["html"]
