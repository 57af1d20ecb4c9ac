from accounts.models import User
from moderation import one_sided
from tests.support.rankings import play, veterans


def test_a_farm_is_listed_with_its_evidence_and_friends_who_trade_wins_are_not(desk):
    farmer, ada, ben, *spares = veterans("farmer", "ada", "ben", "spare-a", "spare-b", "spare-c")
    for turn in range(4):
        for spare in spares:
            play(farmer, spare)
            play(*[ada, ben][:: 1 if turn else -1])
    [(account, evidence)] = one_sided.suspects().items()
    assert (account, evidence.points) == (farmer.pk, 1200)
    assert evidence.beaten == [one_sided.Beaten(spare.handle, 4, 0, 0) for spare in spares]

    assert "<b>1</b> One-sided gains" in desk.get("/admin/").text
    listed = desk.get("/admin/accounts/user/?gains=one-sided").text
    assert "spare-a lost 4 and won 0" in listed
    assert "Void its wins" in listed
    assert User.objects.get(pk=farmer.pk).points == 1200
