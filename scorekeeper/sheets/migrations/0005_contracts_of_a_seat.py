from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("sheets", "0004_sitting_is_a_series")]

    operations = [migrations.AddField(model_name="seat", name="contracts", field=models.JSONField(default=dict))]
