import django.db.models.deletion
from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.utils.text import slugify

import scorekeeper.clubs.models.clubs


def give_slugs_and_name_operators(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    clubs = list(apps.get_model("clubs", "Club").objects.using(database).order_by("pk"))
    taken = set()
    for club in clubs:
        club.slug = slugify(club.name.casefold().replace("/", "-"))[:50].strip("-") or "club"
        while club.slug in taken:
            club.slug += f"-{club.pk}"
        taken.add(club.slug)
        club.save(update_fields=["slug"])
    for club in clubs[:1]:
        for member in club.members.filter(role="organiser"):
            apps.get_model("clubs", "Operator").objects.using(database).create(user_id=member.user_id)
    # PostgreSQL alters no table whose keys are still to be checked.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0004_uuids_and_pass_numbers"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Operator",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="operator",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(model_name="club", name="slug", field=models.CharField(default="", max_length=60)),
        migrations.RunPython(give_slugs_and_name_operators, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="club",
            name="slug",
            field=models.SlugField(default=scorekeeper.clubs.models.clubs.random_slug, max_length=60, unique=True),
        ),
        migrations.AddField(
            model_name="club",
            name="kind",
            field=models.CharField(
                choices=[("club", "Club"), ("association", "Association")], default="club", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="association",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="clubs",
                to="clubs.club",
            ),
        ),
        migrations.AddConstraint(
            model_name="club",
            constraint=models.CheckConstraint(
                condition=models.Q(("kind", "club"), ("association", None), _connector="OR"),
                name="only_clubs_belong",
            ),
        ),
        migrations.AlterField(
            model_name="member",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="roles", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("user", "club"), name="one_role_in_an_organisation"),
        ),
    ]
