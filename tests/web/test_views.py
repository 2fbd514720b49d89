def test_the_health_check_makes_one_query(stranger, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert stranger.page("/healthz") == "ok"


def test_a_chosen_language_is_kept_for_a_year(stranger):
    response = stranger.pages.post("/language/", {"language": "de", "next": "/sign-in/"})
    assert (response.url, response.cookies["django_language"]["max-age"]) == ("/sign-in/", 365 * 86400)
    assert '<html lang="de">' in stranger.page("/sign-in/")


def test_card_faces_take_their_letters_from_the_readers_language(stranger, monkeypatch):
    monkeypatch.setattr(
        "scorekeeper.web.views.pgettext", lambda rank, letter: "B" if rank == "jack" else letter
    )
    french = stranger.pages.get("/faces/french.svg")
    assert (">B</text>" in french.text, ">J</text>" in french.text) == (True, False)
    assert "private" in french["Cache-Control"]
    assert {"Cookie", "Accept-Language"} <= set(french["Vary"].split(", "))
    assert ">U</text>" in stranger.page("/faces/german.svg")
