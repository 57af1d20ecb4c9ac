"""The bundled pets, one module each."""

from pets.bundled.art.cast import (
    axolotl,
    bat,
    cactus,
    candle,
    crab,
    duck,
    fox,
    frog,
    mushroom,
    octopus,
    rabbit,
    ram,
    snail,
    toaster,
)

CAST = (
    axolotl.CHARACTER,
    bat.CHARACTER,
    cactus.CHARACTER,
    candle.CHARACTER,
    crab.CHARACTER,
    duck.CHARACTER,
    fox.CHARACTER,
    frog.CHARACTER,
    mushroom.CHARACTER,
    octopus.CHARACTER,
    rabbit.CHARACTER,
    ram.CHARACTER,
    snail.CHARACTER,
    toaster.CHARACTER,
)
