from tests.events.test_ways_of_ranking import PLACES, cup_with_a_final, places


def test_a_copy_is_ranked_as_its_home_is_also_after_a_change(link, organiser, stranger):
    cup = cup_with_a_final(organiser)
    cup.do("add-team", kind="mixed", players=[1, 2])
    link.send()
    there = stranger.api("GET", f"tournaments/{link.slug('cup')}/standings/")
    assert (places(there["standings"]), len(there["mixed_pairs"])) == (PLACES, 1)
    cup.do("set-ranking", struck_series=0, final_carries=None, tie_breaks=["best_series"])
    link.send()
    link.assert_alike("cup")
