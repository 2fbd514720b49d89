"""Who may do what, as the manual has it. A new route needs its place here.

A route is named as in its URL pattern, and `POST/name` is that method alone. Every address in the
walk leads to something of the organiser's club, or to a casual table.
"""

from typing import NamedTuple

CLUB = frozenset({"helper", "organiser"})
# The organisers of another club, and of the association that the club belongs to.
OTHER_ORGANISERS = frozenset({"outsider", "association"})
OTHERS = OTHER_ORGANISERS | {"other_helper"}
EVERYBODY = CLUB | OTHERS | {"stranger", "link"}


class Right(NamedTuple):
    if_public: frozenset
    if_private: frozenset


def _always(people):
    return Right(frozenset(people), frozenset(people))


def _steps(page, route, keys):
    """Steps that have both a page and a route."""
    return " ".join(f"{page}{key} api:{route}{key}" for key in keys.split())


_GROUPS = [
    # Nothing of any club's, or only what is public. A casual table belongs to whoever has its address.
    (
        _always(EVERYBODY),
        """health set-language choose-faces faces-sprite sign-in sign-out home clubs club-page seasons
        manual manual-page setup setup-restore
        leagues rulebook game-rules iss-upload iss-replay casual-new casual-join casual-again casual-qr
        casual-change casual-players casual-take-back casual-totals
        api:casual-change api:casual-join api:casual-leave api:casual-totals
        app-no-line app-blank app-start
        sheet-settle table-link api:schema api:sheets api:sheet-settlement api:iss-records api:seasons""",
    ),
    # Into a season of their own club.
    (_always(CLUB | OTHERS), "casual-count api:sheets-count"),
    # Only for whoever started the table, and none of them holds its secret.
    (_always(()), _steps("casual-", "casual-", "replace-links delete")),
    # Results.
    (
        Right(EVERYBODY, CLUB),
        """standings series series-rules entrant projector names whereabouts season season-grid person
        api:tournament api:series api:standings api:season api:season-table api:person
        api:league-fixtures api:league-standings league league-day league-live league-team league-calendar
        league-players league-places""",
    ),
    # These show the public view whoever asks, and a private event has none.
    (Right(EVERYBODY, frozenset()), "embed season-embed season-working"),
    # A table's link opens its list, on the pages. The API takes tokens only.
    (Right(EVERYBODY, CLUB | {"link"}), "sheet sheet-state sheet-rules sheet-chart deal-replay"),
    (Right(EVERYBODY, CLUB), "api:sheet"),
    (
        _always(CLUB | {"link"}),
        """sheet-history sheet-confirm sheet-coming-deals
        deal deal-enter deal-send deal-preview deal-take-back
        deal-put-back sheet-record recording-save recording-discard""",
    ),
    # The desk enters and corrects results, and ticks fees.
    (
        _always(CLUB),
        f"""sheet-close sheet-reopen sheet-accept totals-take-back desk paper desk-standings log monitor
        hall-code table-code money money-entry money-series house-rules
        api:deals api:deal api:totals api:closed api:entries api:log api:hall api:money
        api:recording api:recording-moves api:recording-undo api:recording-redo api:recording-save
        {_steps("do-", "tournaments-", "swap-lists")}
        api:hall-confirm-list api:hall-accept-list
        {_steps("do-", "hall-", "take-late-deals refuse-late-deals")}
        {_steps("do-", "money-", "admit pay pay-part take-back-payments")}""",
    ),
    # Each club's own: another club's organiser gets theirs.
    (_always(CLUB | OTHERS), "api:tournaments api:leagues"),
    (
        _always(OTHER_ORGANISERS | {"organiser"}),
        f"""club club-log club-new-tournament club-money people files import-club-players import-results
        import-tournament api:club api:club-log api:club-players api:club-money POST/api:tournaments
        club-new-league POST/api:leagues api:import api:import-players api:import-results
        move-club export-club delete-club api:export-club api:import-club api:delete-club
        {_steps("club-", "club-", "settings add-member remove-member set-password make-token")}
        {_steps("club-", "club-", "revoke-tokens save-house-rules remove-house-rules new-season")}
        {_steps("club-", "club-", "first-evening hand-in take-back")}
        club-deleted api:club-deleted {_steps("club-", "club-", "bring-back delete-for-good")}
        {_steps("club-", "club-", "set-currency save-prize-table delete-prize-table")}
        {_steps("club-", "club-", "merge-players edit-player public-names erase-player")}
        {_steps("club-", "club-", "decide-texts set-address set-association")} api:club-texts""",
    ),
    (
        _always(OTHER_ORGANISERS | {"organiser"}),
        f"club-letterhead api:club-logo {_steps('club-', 'club-', 'set-wording')}",
    ),
    # The walk's club has no logo.
    (_always(()), "logo"),
    (_always(EVERYBODY), "fitting-script"),
    # Sign-ups. A person's own page needs its secret.
    (Right(EVERYBODY, frozenset()), "event-sign-up"),
    (_always(()), "own-sign-up"),
    (
        _always({"organiser"}),
        f"""sign-ups sign-ups-file api:sign-ups api:sign-ups-file second-folder
        {_steps("do-", "sign-ups-", "set-sign-ups enter-sign-ups strike-sign-ups")}""",
    ),
    (_always(CLUB | OTHERS), "switch"),
    # Joining. The walk holds no link that was sent to anybody, and sign-up is closed.
    (_always(EVERYBODY), "join forgot-password reset-password"),
    (_always(()), "sign-up"),
    (_always(CLUB | OTHERS), "account"),
    (
        _always(OTHER_ORGANISERS | {"organiser"}),
        f"{_steps('club-', 'club-', 'invite withdraw-invitation')} api:club-invitations",
    ),
    (
        _always({"organiser"}),
        """operator operator-invite operator-withdraw-invitation operator-sign-up operator-set-password
        operator-add operator-remove operator-network""",
    ),
    # Destinations. Only the operator names a host or a folder.
    (_always(CLUB), "online-state"),
    (
        _always(OTHER_ORGANISERS | {"organiser"}),
        f"""destinations api:club-destinations
        {_steps("club-", "club-", "test-destination set-destination-secret")}
        {_steps("club-", "club-", "send-again remove-destination")}""",
    ),
    (_always({"organiser"}), _steps("club-", "club-", "save-destination accept-host-key")),
    # Copies from another Scorekeeper. Each organiser sends for their own club, under any uuid.
    (
        _always(OTHER_ORGANISERS | {"organiser"}),
        f"club-copies api:copies PUT/api:copy {_steps('club-', 'club-', 'remove-copy')}",
    ),
    (_always({"organiser"}), "api:copy"),
    # A league's match. This walk holds no captain's link: `test_captains.py` walks with each.
    (_always(()), "match-link linked-photo api:linked-match"),
    (
        _always(CLUB),
        f"""match-line-ups match-print match-printed match-photos match-photo match-photo-remove match-laptop
        match-file match-log {_steps("do-", "matches-", "line-up send-on seat-match")}""",
    ),
    (
        _always({"organiser"}),
        f"league-links api:match-captains {_steps('do-', 'matches-', 'replace-link choose-version')}",
    ),
    (_always(OTHER_ORGANISERS | {"organiser"}), "match-load"),
    # Backups hold every club, so they are for the operator.
    (
        _always({"organiser"}),
        "backup kept-backup restore restore-kept api:backup api:kept-backups api:kept-backup api:restore",
    ),
    # The step to undo in the walk is a penalty.
    (
        _always({"organiser"}),
        f"""players teams seating more reports report-make report-file report-again undo publish
        import-players export upload money-prizes money-cash
        api:entrants POST/api:series api:preview api:reports api:report api:report-again api:report-file
        api:undo api:export api:embed api:cash api:cash-reports
        {_steps("do-", "tournaments-", "enter-players edit-player check-in leave merge remove-player")}
        {_steps("do-", "tournaments-", "add-team remove-team substitute adjust lift-adjustment")}
        {_steps("do-", "tournaments-", "draw-seating swap-in-preview post-seating take-back-seating")}
        {_steps("do-", "tournaments-", "join-table swap-players reorder-table add-table")}
        {_steps("do-", "tournaments-", "dissolve-table time-is-up set-game add-series drop-series")}
        {_steps("do-", "tournaments-", "hold-back settings set-ranking finish reopen delete")}
        {_steps("", "tournaments-", "next-evening seat-evening enter-best")}
        {_steps("do-", "money-", "set-fees set-prizes clear-money set-concession")}
        {_steps("do-", "money-", "add-cash-entry remove-cash-entry")}
        {_steps("do-", "hall-", "set-phones revoke-link start-clock pause-clock set-clock")}
        league-desk league-table league-plan league-teams league-match league-import-teams api:league-teams
        {_steps("league-", "leagues-", "draw settings set-game promotion next-season delete add-teams")}
        {_steps("league-", "leagues-", "edit-team remove-team withdraw readmit edit-day edit-match absent")}
        {_steps("league-", "leagues-", "confirm confirm-match reopen-match deduct lift-deduction")}
        league-reports {_steps("league-", "leagues-", "table-report day-report match-report")}
        {_steps("season-", "seasons-", "leave-out")}
        season-desk season-desk-tables season-desk-working season-reports season-cash
        api:season-reports api:season-cash api:season-cash-reports
        {_steps("season-", "seasons-", "settings delete add-evenings take-out-evening guests")}
        {_steps("season-", "seasons-", "add-table make-report make-grid make-text make-deals-report export")}
        {_steps("season-", "seasons-", "other-day remove-other-day")}
        season-desk-grid season-publish api:season-embed
        {_steps("season-table-", "seasons-", "edit remove")}""",
    ),
]
RIGHTS = {name: right for right, names in _GROUPS for name in names.split()}


def who_may(route, method, *, private):
    right = RIGHTS.get(f"{method}/{route.name}") or RIGHTS[route.name]
    return right.if_private if private else right.if_public
