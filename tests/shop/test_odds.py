import subprocess
from collections import Counter

import pytest

from shop import odds

PUBLISHED = {"common": (60, 0), "rare": (25, 5), "epic": (12, 10), "legendary": (3, 18)}
ROLLS = 100_000
CHI_SQUARED_3_DEGREES_AT_1_IN_1000 = 16.27


@pytest.mark.parametrize("varying", ["seed", "nonce"])
def test_a_hundred_thousand_rolls_fit_the_published_odds(varying):
    fixed = {"seed": odds.hash_of("seed"), "nonce": "nonce"}
    rolls = (odds.roll(**fixed | {varying: odds.hash_of(str(number))}) for number in range(ROLLS))
    seen = Counter(odds.band_of(roll).rarity for roll in rolls)
    expected = {rarity: ROLLS * percent / 100 for rarity, (percent, _) in PUBLISHED.items()}
    assert (
        sum((seen[rarity] - count) ** 2 / count for rarity, count in expected.items())
        < CHI_SQUARED_3_DEGREES_AT_1_IN_1000
    )


def test_each_rarity_has_exactly_its_share_of_the_numbers_and_its_boost():
    shares = Counter(odds.band_of(number) for number in range(odds.SIDES))
    assert {band.rarity: (share, band.boost) for band, share in shares.items()} == PUBLISHED


def test_the_roll_is_the_hmac_of_rfc_4231_case_2():
    digest = 0x5BDCC146BF60754E6A042426089575C75A003F089D2739839DEC58B964EC3843
    assert odds.roll("Jefe", "what do ya want for nothing?") == digest % 100


@pytest.mark.parametrize("nonce", ["abc", "", "--help", 'it\'s "mine"', "$(echo no) `echo no`; \\", "🥚 é"])
def test_the_receipts_line_repeats_the_roll_in_a_shell(nonce):
    seed = odds.hash_of("seed")
    printed = subprocess.check_output(odds.check_command(seed, nonce), shell=True, text=True)
    assert printed.split() == [odds.hash_of(seed), str(odds.roll(seed, nonce))]
