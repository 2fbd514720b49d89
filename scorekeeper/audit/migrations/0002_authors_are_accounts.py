import django.db.models.deletion
from typing import Any

from django.conf import settings
from django.db import migrations, models


def find_the_accounts(apps: Any, schema_editor: Any) -> None:
    """What is older than an account was written by a namesake who has been removed."""
    database = schema_editor.connection.alias
    rows = apps.get_model("audit", "Step").objects.using(database)
    for member in apps.get_model("clubs", "Member").objects.using(database).select_related("user"):
        user = member.user
        own = rows.filter(club=member.club_id, author=user.username, created__gte=user.date_joined)
        own.update(account=user.pk)


class Migration(migrations.Migration):
    dependencies = [
        ("audit", "0001_initial"),
        ("clubs", "0005_organisations_and_operators"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="step",
            name="account",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.RunPython(find_the_accounts, migrations.RunPython.noop),
    ]
