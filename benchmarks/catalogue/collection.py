"""What the pages with a pet picker cost an account with five pets, and one with thousands."""

from typing import Any

from django.test import Client

from accounts.models import OwnedPet
from arena.rooms.actions import create_room
from benchmarks.catalogue.server_time import Server, count_queries, time_requests
from harness.factories import make_user
from pets.models import Pet

SIZES = (5, 2005)


def time_pickers(server: Server) -> dict[str, dict[str, Any]]:
    results = {}
    for size in SIZES:
        user = make_user(f"collector{size}")
        user.collection.all().delete()
        OwnedPet.objects.bulk_create(OwnedPet(owner=user, pet=pet) for pet in Pet.objects.public()[:size])
        client = Client()
        client.force_login(user)
        room = create_room(user, public=False)
        for page, path in (("/play", "/play"), ("a room", room.get_absolute_url())):
            results[f"{page} with {user.collection.count()} pets"] = _time_page(server, client, path)
    return results


def _time_page(server: Server, client: Client, path: str) -> dict[str, Any]:
    figures, answers = time_requests(server, path, client)
    client.get(path)
    size = len(answers[-1].content) if answers else None
    return figures | {"queries": count_queries(client, path), "html_bytes": size}
