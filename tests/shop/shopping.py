import re

from shop import buying
from shop.offers import new_offer


def buy_one(user, nonce="lucky"):
    return buying.buy(user, new_offer(user), nonce)


def buy_form(client, **fields):
    """What a browser would send from the form that /shop shows now."""
    page = client.get("/shop").text
    hidden = {name: re.search(rf'name="{name}" value="(\w+)"', page)[1] for name in ("ticket", "seed_hash")}
    return hidden | {"nonce": "lucky"} | fields


def before_sending(monkeypatch, interference):
    """Run `interference` once, when a purchase has been stored but not yet sent."""
    real = buying.send_and_check

    def send_and_check(chain, purchase):
        monkeypatch.setattr(buying, "send_and_check", real)
        interference()
        return real(chain, purchase)

    monkeypatch.setattr(buying, "send_and_check", send_and_check)
