def test_one_of_djangos_own_forms_shows_its_fields(stranger, organiser):
    assert 'type="password"' in stranger.page("/sign-in/")
