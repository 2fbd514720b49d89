def delete_for_good(organiser):
    """All that the club has deleted."""
    for each in organiser.api("GET", "club/deleted/"):
        organiser.api("POST", "club/delete-for-good/", {"item": each["item"]})
