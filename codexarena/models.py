from django.db import models
from django.db.models.functions import Now


class Heartbeat(models.Model):
    """When the worker, the referee or beat last showed that it runs, by the database's clock."""

    name = models.CharField(max_length=16, primary_key=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    @staticmethod
    def record(name: str) -> None:
        Heartbeat.objects.bulk_create(
            [Heartbeat(name, Now())], update_conflicts=True, unique_fields=["name"], update_fields=["seen_at"]
        )
