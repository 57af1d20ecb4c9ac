import pytest
from django.db import connection

from harness.factories import make_pet
from pets.models import Pet

pytestmark = pytest.mark.production


@pytest.mark.parametrize(("term", "index"), [("tte", "pets_by_trigram"), ("咕咚", "pets_by_character")])
def test_postgresql_finds_part_of_a_word_and_a_short_name_from_an_index(db, term, index):
    if connection.vendor != "postgresql":
        pytest.skip("Needs PostgreSQL. Run: make test-all")
    wanted = make_pet("wanted", name="咕咚 the otter")
    make_pet("same-characters", name="咚咕")
    with connection.cursor() as cursor:
        cursor.execute("DROP INDEX pets_searched; SET LOCAL enable_seqscan = off")
    found = Pet.objects.filter(search_text__has_term=term)
    assert list(found) == [wanted]
    assert index in found.explain()
