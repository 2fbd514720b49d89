"""Whatever is stored is either carried in a club's file, or left behind on purpose."""

from django.apps import apps

from tournaments.transfer.services.exports import parts

# Carried by the file's structure, or worked out again from the record.
IMPLIED = {
    "clubs.Event": "club",
    "clubs.Player": "club",
    "letterheads.Letterhead": "club logo_name",
    "money.Treasury": "club",
    "tournaments.Entrant": "player",
    "tournaments.Table": "series number sheet",
    "tournaments.Membership": "team",
    "leagues.League": "club",
    "seasons.Season": "club",
    "seasons.SeasonTable": "season",
    "seasons.Evening": "season",
    "sheets.Sheet": """club event game rules contents version deals_played length finished from_paper checking
        regular_round""",
    "sheets.Seat": "sheet number player guest sitting total won lost won_sheet contracts",
    "sheets.Entry": "sheet sequence",
    "sheets.LateDeal": "event sheet_key verdict",
    "recording.Recording": "sheet",
    "audit.Step": "club event undoes",
}
LEFT_BEHIND_FIELDS = {
    # What the club is in an installation is settled there.
    "clubs.Club": "slug kind association in_transit holds_copies_of",
    "clubs.Event": "stamp",
    "seasons.Evening": "place",
    "tournaments.Series": "draft",
    # Secrets, and what only a request that comes again needs.
    "sheets.Sheet": "key link_key starter first_key",
    "sheets.Entry": "request_key device account",
    "sheets.LateDeal": "request_key",
    "signups.SignUp": "key",
    "recording.Recording": "version last_request",
    # They hold database ids, so imported steps cannot be undone. The author travels as a name.
    "audit.Step": "account changes can_undo even_if_finished",
}
LEFT_BEHIND_MODELS = {
    # Accounts and their secrets.
    *("clubs.Member", "clubs.Operator", "clubs.ApiToken", "organisations.Invitation"),
    "organisations.Installation",
    # Their home sends copies again, to wherever the club has moved.
    *("copies.Copy", "copies.Lineage"),
    # It joins two organisations, and only one of them moves.
    "seasons.HandIn",
    # Where one installation sends its pages.
    "publishing.Destination",
    # A captain's link is the installation's, and a laptop sends its version again.
    *("captains.Captain", "captains.LinkSalt", "captains.Loan", "captains.Version"),
    # Made again from what is carried.
    *("reports.Report", "records.Finish"),
    # Of a request that is under way.
    *("transfer.Upload", "web.Receipt"),
}


def forgotten_fields(every_part):
    carried = {part.model._meta.get_field(name) for part in every_part for name in part.fields}
    carried |= {part.model._meta.get_field("club") for part in every_part if part.owner == "club"}
    forgotten = []
    for model in apps.get_models():
        label = model._meta.label
        if label in LEFT_BEHIND_MODELS or model.__module__.startswith("django."):
            continue
        excused = f"tournament {IMPLIED.get(label, '')} {LEFT_BEHIND_FIELDS.get(label, '')}".split()
        for field in [*model._meta.local_concrete_fields, *model._meta.local_many_to_many]:
            if not (field.auto_created or field in carried or field.name in excused):
                forgotten.append(f"{label}.{field.name}")
    return forgotten


def all_parts():
    named = [
        *vars(parts).values(),
        *parts.LISTS.values(),
        *parts.SINGLES.values(),
        *parts.CLUB_LISTS.values(),
    ]
    return [part for part in named if isinstance(part, parts.Part)]


def test_every_field_is_carried_or_left_behind_on_purpose():
    assert forgotten_fields(all_parts()) == []


def test_a_model_that_no_part_names_is_noticed():
    others = [part for part in all_parts() if part != parts.TREASURY]
    assert forgotten_fields(others) == ["money.Treasury.currency"]
