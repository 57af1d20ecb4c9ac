from importlib import import_module

from django.apps import AppConfig

RECEIVERS = [
    "rankings.listing",
    "rankings.period_scores",
    "rankings.pet_results",
    "rankings.ratings.verdicts",
    "rankings.tasks",
]


class RankingsConfig(AppConfig):
    name = "rankings"

    def ready(self) -> None:
        for module in RECEIVERS:
            import_module(module)
