def test_saved_rules_are_found_however_their_name_is_spaced(organiser):
    organiser.api("POST", "club/save-house-rules/", {"name": "Friday night", "game": "casino"})
    for name in ("Friday%20%20night", "Friday%00%20night"):
        form = organiser.pages.get(f"/club/save-house-rules/?name={name}").context["form"]
        assert form.initial["game"] == "casino"
