import struct

from django.apps.registry import Apps
from django.db import migrations


def shortened(stored: bytes) -> bytes:
    """Without each sample's protocol and size. A host of protocol 1 could show anything, so its samples go."""
    return b"".join(
        struct.pack("<HB8s", tick, slot, digest)
        for tick, slot, protocol, _, digest in struct.iter_unpack("<HBBH8s", stored)
        if protocol > 1
    )


def shorten_samples(apps: Apps, schema_editor: object) -> None:
    for name in ("Round", "LogBatch"):
        rows = apps.get_model("arena", name).objects
        for pk, stored in rows.exclude(samples=b"").values_list("pk", "samples"):
            rows.filter(pk=pk).update(samples=shortened(stored))


class Migration(migrations.Migration):
    dependencies = [("arena", "0012_one_protocol_and_open_kinds")]

    operations = [migrations.RunPython(shorten_samples)]
