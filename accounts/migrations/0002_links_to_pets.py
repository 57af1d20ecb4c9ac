"""Apart from the first migration because pets refer to users, and the pets that users own refer to pets."""

import django.db.models.deletion
import django.db.models.functions.text
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("pets", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="ownedpet",
            name="pet",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="copies", to="pets.pet"
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="fighter",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="accounts.ownedpet",
            ),
        ),
        migrations.AddField(
            model_name="pointsentry",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ledger",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="grant",
            constraint=models.UniqueConstraint(
                fields=("wallet", "network_tag", "occasion"), name="one_grant_an_occasion"
            ),
        ),
        migrations.AddConstraint(
            model_name="ownedpet",
            constraint=models.UniqueConstraint(fields=("owner", "starter_slot"), name="one_starter_a_slot"),
        ),
        migrations.AddConstraint(
            model_name="ownedpet",
            constraint=models.CheckConstraint(
                condition=models.Q(("starter_slot__lt", 5)), name="five_starter_slots"
            ),
        ),
        migrations.AddConstraint(
            model_name="ownedpet",
            constraint=models.CheckConstraint(
                condition=models.Q(("rarity__in", ["common", "rare", "epic", "legendary"])),
                name="known_rarity",
            ),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(
                condition=models.Q(("is_active", True)), fields=["-points", "-wins", "id"], name="ranking"
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("handle"), name="handle_unique_in_any_case"
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("email"), name="email_unique_in_any_case"
            ),
        ),
        migrations.AddIndex(
            model_name="pointsentry",
            index=models.Index(fields=["user", "earned_at"], name="accounts_po_user_id_b9699b_idx"),
        ),
    ]
