"""What the pages with a pet picker cost an account with five pets, and one with thousands."""

import statistics
from typing import Any

import httpx
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import OwnedPet
from arena.rooms.actions import create_room
from benchmarks.catalogue.server_time import REQUESTS, WARM_UPS, Server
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
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    with httpx.Client(base_url=server.url, cookies=cookies, timeout=60, trust_env=False) as http:
        for _ in range(WARM_UPS):
            http.get(path)
        cpu = server.cpu_seconds()
        replies = [http.get(path).raise_for_status() for _ in range(REQUESTS)]
        cpu = server.cpu_seconds() - cpu
    client.get(path)
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    return {
        "median_ms": round(statistics.median(each.elapsed.total_seconds() for each in replies) * 1000, 1),
        "server_cpu_ms": round(cpu / REQUESTS * 1000, 1),
        "queries": len(queries),
        "html_bytes": len(replies[-1].content),
    }
