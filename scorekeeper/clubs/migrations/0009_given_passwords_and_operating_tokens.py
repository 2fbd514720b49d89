from typing import Any

from django.db import migrations, models


def let_operators_tokens_operate(apps: Any, schema_editor: Any) -> None:
    tokens = apps.get_model("clubs", "ApiToken").objects.using(schema_editor.connection.alias)
    tokens.filter(member__user__operator__isnull=False).update(operates=True)


class Migration(migrations.Migration):
    dependencies = [("clubs", "0008_copy_holders")]

    operations = [
        migrations.AddField(model_name="apitoken", name="operates", field=models.BooleanField(default=False)),
        migrations.AddField(
            model_name="member", name="password_given", field=models.BooleanField(default=False)
        ),
        migrations.RunPython(let_operators_tokens_operate, migrations.RunPython.noop),
    ]
