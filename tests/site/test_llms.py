import re

import pytest

from harness.factories import make_pet
from tests.support.community import browser_of, set_site

pytestmark = pytest.mark.django_db


def test_llms_txt_leads_to_the_api_the_format_and_the_brain_guide(client):
    make_pet()
    set_site(name="Ada & Co", language="es")
    reply = client.get("/llms.txt", headers={"Accept-Language": "es"})
    assert reply["Content-Type"] == "text/plain; charset=utf-8"
    assert reply.text.startswith("# Ada & Co\n\n> A site where")
    links = re.findall(r"^- \[.+?\]\(http://testserver(\S+)\): ", reply.text, re.MULTILINE)
    assert len(links) == reply.text.count("\n- ")
    assert {"/api/openapi.json", "/docs?lang=en#format", "/brains/guide.md", "/brains/SKILL.md"} <= set(links)
    for link in links:
        page, anchor = client.get(link), link.partition("#")[2]
        assert page.status_code == 200
        assert not anchor or f'id="{anchor}"' in page.text


def test_the_brain_guide_stays_english(client):
    assert "Shoots a fireball" in client.get("/brains/guide.md", headers={"Accept-Language": "es"}).text


def test_a_members_only_site_says_that_reading_needs_a_token(alice):
    set_site(members_only=True)
    assert "token with every request" in browser_of(alice).get("/llms.txt").text
