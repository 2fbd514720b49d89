from django.db import models

NAME_LENGTH = 100


def default_place_points() -> list[int]:
    return [40, 35, 31, 28, *range(26, 0, -1)]


class Club(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    # Names of the club's own categories, beside women, juniors and seniors.
    categories = models.JSONField(default=list)
    place_points = models.JSONField(default=default_place_points)
    # In public, "Käthe Öztürk" reads "Käthe Ö.".
    short_names = models.BooleanField(default=False)


class HouseRules(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="house_rules")
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=30)
    rules = models.JSONField(default=dict)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["club", "name"], name="house_rules_named_once")]
