"""What one account may ask of the site."""

BRAINS = 3
VERSIONS_A_DAY = 40
TESTS_AN_HOUR = 60
ROUNDS_A_TEST = 20
