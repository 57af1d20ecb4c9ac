"""Media on S3-compatible storage, against moto's loopback server."""

import httpx
import pytest

from harness.site import Site
from harness.waiting import free_port, wait_for

pytestmark = pytest.mark.live

KEYS = {"aws_access_key_id": "test", "aws_secret_access_key": "test"}


@pytest.fixture
def s3():
    # Imported here, because these take seconds, and every parallel worker imports every test module.
    import boto3
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", port := free_port(), verbose=False)
    server.start()
    client = boto3.client("s3", endpoint_url=f"http://127.0.0.1:{port}", region_name="us-east-1", **KEYS)
    client.create_bucket(Bucket="pets")
    yield client
    server.stop()


def test_files_live_in_a_private_bucket_and_only_public_pets_are_served(s3, tmp_path):
    keys = {name.upper(): value for name, value in KEYS.items()} | {"AWS_EC2_METADATA_DISABLED": "true"}
    with Site(tmp_path, S3_BUCKET="pets", S3_ENDPOINT_URL=s3.meta.endpoint_url, **keys) as site:
        wait_for(lambda: site.python("result = Pet.objects.public().exists()"), "the first pet")
        name, path = site.python("pet = Pet.objects.earliest('pk'); result = [pet.strip.name, pet.strip_url]")
        assert httpx.get(site.url + path).content == s3.get_object(Bucket="pets", Key=name)["Body"].read()
        assert httpx.get(f"{s3.meta.endpoint_url}/pets/{name}").status_code == 403
        assert not (tmp_path / "data" / "media").exists()

        site.python(f"Pet.objects.filter(strip={name!r}).update(status='pending_review')")
        assert httpx.get(site.url + path).status_code == 404
