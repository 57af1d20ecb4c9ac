from dataclasses import asdict
from itertools import pairwise

from accounts.models import Rarity
from arena import engine
from harness.factories import give_pet, make_pet

# The same rounds for every attacker: it stands beside a foe that does nothing, and swings once.
DAMAGE_OF_FIRST_BLOWS = """
var total = 0;
for (let seed = 1; seed <= 200; seed++) {
  const state = rules.createState({seed, fighters: values.fighters});
  const [attacker, victim] = state.fighters;
  state.tick = rules.COUNTDOWN_TICKS;
  Object.assign(attacker, {x: -500, y: 0, faceX: 100, faceY: 0});
  Object.assign(victim, {x: 500, y: 0});
  while (victim.health === victim.maxHealth && !state.over) rules.step(state, [rules.BUTTONS.attack, 0]);
  total += attacker.damage;
}
total;
"""


def test_each_rarer_copy_of_a_pet_hits_harder_than_the_last(alice, bob, settings):
    pet = make_pet()
    foe = give_pet(bob, pet)
    rules = engine.load_rules(engine.CURRENT_RULES, settings.STATIC_DIR)

    def damage(rarity):
        copies = (give_pet(alice, pet, rarity=rarity), foe)
        fighters = [{"stats": asdict(copy.stats), "bot": 0} for copy in copies]
        return rules.evaluate(DAMAGE_OF_FIRST_BLOWS, fighters=fighters)

    totals = [damage(rarity) for rarity in Rarity]
    assert all(0 < weaker < stronger for weaker, stronger in pairwise(totals)), totals
