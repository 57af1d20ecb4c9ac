"""The gauntlet. After a change, run `python -m benchmarks.gauntlet`, and `make messages` if its words changed.

slug        Results are stored under it, so never change or reuse one.
idea, tip   In these, {1} is the name of the first pet in the cast.
suits       The signature moves that do best in the benchmark's table.
goals       solo/goals.py lists the measures.
cast        Each has a bundled `pet` and a bot's `level`, and may be an `ally`. Its other keys are its role, which
            static/arena/rules/source/trials/roles.js explains. The behaviours are in the folder beside that file.
Optional: `twists` (solo/trials.py lists them), `arena`, `free_for_all`, and `lasts`, the seconds to hold out for.
"""

from foundation.translation import gettext_noop
from solo.trials import Json

DESIGNS: list[Json] = [
    {
        "title": gettext_noop("The Old Ring"),
        "arena": "ring",
        "blurb": gettext_noop("Nothing but ropes. Learn what each button is for."),
        "stages": [
            {
                "slug": "opening-bell",
                "title": gettext_noop("Opening bell"),
                "idea": gettext_noop("{1} has never won a fight, and is sure that today is the day."),
                "tip": gettext_noop("Walk up and hold attack. Landing blows charges your signature move."),
                "suits": ["fireball", "slam"],
                "goals": [{"measure": "moveHits", "least": 1}, {"measure": "seconds", "most": 25}],
                "cast": [{"pet": "toast-notification", "level": 1, "health": 70, "might": 100}],
            },
            {
                "slug": "big-swing",
                "title": gettext_noop("Big swing"),
                "idea": gettext_noop("{1} knows one attack, and throws it all day."),
                "tip": gettext_noop(
                    "Guard as the wind-up starts. A blocked foe is dazed, and your next hit is a counter."
                ),
                "suits": ["shell", "trap"],
                "goals": [{"measure": "blocks", "least": 2}, {"measure": "counters", "least": 2}],
                "cast": [
                    {"pet": "ram", "level": 1, "behaviour": "brute", "health": 102, "might": 157, "rest": 250}
                ],
            },
            {
                "slug": "the-wall",
                "title": gettext_noop("The wall"),
                "idea": gettext_noop("{1} hides behind a guard, and punishes whoever swings at it."),
                "tip": gettext_noop("Dash into a guard to break it, and then attack."),
                "suits": ["slam", "ram"],
                "goals": [{"measure": "breaks", "least": 2}, {"measure": "health", "least": 75}],
                "cast": [{"pet": "lotl-tabs", "level": 1, "behaviour": "turtle", "health": 82, "might": 125}],
            },
            {
                "slug": "double-act",
                "title": gettext_noop("Double act"),
                "idea": gettext_noop("{1} and {2} are small, but there are two of them."),
                "tip": gettext_noop(
                    "One swing can hit both. Knock one out, and take the star that it leaves."
                ),
                "suits": ["slam", "fireball"],
                "goals": [{"measure": "stars", "least": 1}, {"measure": "health", "least": 60}],
                "cast": [
                    {"pet": "ping", "level": 1, "health": 58, "might": 134},
                    {"pet": "tail-call", "level": 1, "health": 58, "might": 134},
                ],
            },
            {
                "slug": "growth-spurt",
                "title": gettext_noop("Growth spurt"),
                "idea": gettext_noop("{1} has grown out of all proportion, and slams more often when hurt."),
                "tip": gettext_noop("A striped circle goes through your guard. Walk or dash out of it."),
                "suits": ["trap", "fountain"],
                "goals": [{"measure": "moveWounds", "most": 1}, {"measure": "seconds", "most": 45}],
                "cast": [
                    {
                        "pet": "spike",
                        "level": 1,
                        "giant": True,
                        "health": 121,
                        "might": 98,
                        "weight": 200,
                        "pace": 80,
                        "phases": [{"below": 50, "recharge": 14, "pace": 100}],
                    }
                ],
            },
        ],
    },
    {
        "title": gettext_noop("The Ruins"),
        "arena": "ruins",
        "blurb": gettext_noop("Pillars stop shots, and daze whoever is thrown into them."),
        "stages": [
            {
                "slug": "pillar-to-post",
                "title": gettext_noop("Pillar to post"),
                "idea": gettext_noop(
                    "{1} wears armour that blunts your blows. It does nothing against stone."
                ),
                "tip": gettext_noop("Stand so that a pillar is behind your foe, and then hit."),
                "suits": ["ram", "slam"],
                "goals": [{"measure": "slams", "least": 2}, {"measure": "seconds", "most": 45}],
                "cast": [
                    {
                        "pet": "side-effect",
                        "level": 1,
                        "health": 70,
                        "might": 143,
                        "armour": 200,
                        "weight": 40,
                    }
                ],
            },
            {
                "slug": "potshots",
                "title": gettext_noop("Potshots"),
                "idea": gettext_noop("{1} keeps away and throws one fireball after another."),
                "tip": gettext_noop("Guard a fireball or put a pillar in its way. Dash to close the gap."),
                "suits": ["blink", "hook"],
                "goals": [{"measure": "moveWounds", "most": 1}, {"measure": "seconds", "most": 35}],
                "cast": [
                    {
                        "pet": "multithread",
                        "level": 2,
                        "behaviour": "sniper",
                        "health": 58,
                        "might": 80,
                        "recharge": 24,
                        "pace": 75,
                    }
                ],
            },
            {
                "slug": "bodyguard",
                "title": gettext_noop("Bodyguard"),
                "idea": gettext_noop("{2} and {3} are after {1}, who will not fight and follows you about."),
                "tip": gettext_noop("They ignore you, so every swing lands. Throw them away from your ally."),
                "suits": ["slam", "fountain"],
                "goals": [{"measure": "allyHealth", "least": 50}, {"measure": "moveHits", "least": 3}],
                "cast": [
                    {
                        "pet": "quacktrace",
                        "level": 2,
                        "ally": True,
                        "behaviour": "follower",
                        "vital": True,
                        "health": 90,
                    },
                    {"pet": "sporadic", "level": 2, "prey": 1, "health": 46, "might": 84},
                    {"pet": "tail-call", "level": 2, "prey": 1, "health": 46, "might": 84},
                ],
            },
            {
                "slug": "mirror-mirror",
                "title": gettext_noop("Mirror, mirror"),
                "idea": gettext_noop("{1} raises a shell every few seconds, and it sends your blows back."),
                "tip": gettext_noop(
                    "Let go of attack when the shell goes up. A guard cuts your own wind-up short."
                ),
                "suits": ["fountain", "trap"],
                "goals": [{"measure": "moveWounds", "most": 2}, {"measure": "health", "least": 50}],
                "cast": [{"pet": "ping", "level": 2, "health": 54, "might": 54, "recharge": 16}],
            },
            {
                "slug": "root-access",
                "title": gettext_noop("Root access"),
                "idea": gettext_noop("{1} litters the floor with traps, and calls for help at half health."),
                "tip": gettext_noop("The helpers give up when their leader falls, but their stars heal you."),
                "suits": ["fireball", "ram"],
                "goals": [{"measure": "knockouts", "least": 3}, {"measure": "moveWounds", "most": 2}],
                "cast": [
                    {
                        "pet": "sudo",
                        "level": 1,
                        "giant": True,
                        "vital": True,
                        "health": 128,
                        "might": 85,
                        "weight": 200,
                        "pace": 80,
                        "recharge": 8,
                        "phases": [{"below": 50, "bot": 2}],
                    },
                    {"pet": "sporadic", "level": 1, "wave": 1, "health": 14, "might": 51},
                    {"pet": "sporadic", "level": 1, "wave": 1, "health": 14, "might": 51},
                ],
            },
        ],
    },
    {
        "title": gettext_noop("The Crater"),
        "arena": "crater",
        "blurb": gettext_noop("Lava burns friend and foe alike. A dash leaps across."),
        "stages": [
            {
                "slug": "hot-bath",
                "title": gettext_noop("Hot bath"),
                "idea": gettext_noop("{1} barely feels your blows, and is as light as a candle."),
                "tip": gettext_noop(
                    "Lava ignores armour. Fight with a pool behind your foe, or drag it through one."
                ),
                "suits": ["hook", "slam"],
                "goals": [{"measure": "slams", "least": 3}, {"measure": "hazardWounds", "most": 0}],
                "cast": [
                    {"pet": "burndown", "level": 1, "health": 70, "might": 157, "armour": 300, "weight": 25}
                ],
            },
            {
                "slug": "gone-fishing",
                "title": gettext_noop("Gone fishing"),
                "idea": gettext_noop("{1} and {2} stand back and cast their hooks across the lava."),
                "tip": gettext_noop("A guard stops a hook. Keep the pools from lying between you and them."),
                "suits": ["blink", "fireball"],
                "goals": [{"measure": "hazardWounds", "most": 1}, {"measure": "blocks", "least": 3}],
                "cast": [
                    {
                        "pet": "side-effect",
                        "level": 2,
                        "behaviour": "sniper",
                        "health": 36,
                        "might": 83,
                        "recharge": 16,
                        "pace": 70,
                    },
                    {
                        "pet": "tail-call",
                        "level": 2,
                        "behaviour": "sniper",
                        "health": 36,
                        "might": 83,
                        "recharge": 12,
                        "pace": 70,
                    },
                ],
            },
            {
                "slug": "house-call",
                "title": gettext_noop("House call"),
                "idea": gettext_noop("{1} does the hitting, and {2} keeps healing them both."),
                "tip": gettext_noop("Go for the healer first, and knock foes out of the fountain."),
                "suits": ["hook", "blink"],
                "goals": [{"measure": "seconds", "most": 45}, {"measure": "stars", "least": 1}],
                "cast": [
                    {"pet": "ram", "level": 1, "behaviour": "brute", "health": 93, "might": 150, "rest": 200},
                    {"pet": "quacktrace", "level": 1, "health": 50, "might": 90, "recharge": 14},
                ],
            },
            {
                "slug": "hold-out",
                "title": gettext_noop("Hold out"),
                "idea": gettext_noop("Three brutes want a word, and they are too tough to knock out."),
                "tip": gettext_noop("You only have to last. Keep moving, and lead them through the lava."),
                "suits": ["fountain", "shell"],
                "lasts": 30,
                "goals": [{"measure": "health", "least": 60}, {"measure": "dodges", "least": 2}],
                "cast": [
                    {
                        "pet": "burndown",
                        "level": 1,
                        "behaviour": "brute",
                        "health": 300,
                        "might": 54,
                        "pace": 75,
                        "rest": 200,
                    },
                    {
                        "pet": "ram",
                        "level": 1,
                        "behaviour": "brute",
                        "health": 300,
                        "might": 54,
                        "pace": 65,
                        "rest": 200,
                    },
                    {
                        "pet": "spike",
                        "level": 1,
                        "behaviour": "brute",
                        "health": 300,
                        "might": 54,
                        "pace": 85,
                        "rest": 200,
                    },
                ],
            },
            {
                "slug": "meltdown",
                "title": gettext_noop("Meltdown"),
                "idea": gettext_noop(
                    "{1} charges at first, then throws fire, and at last charges with a will."
                ),
                "tip": gettext_noop("Step out of the lane. A ram that hits nobody crashes, and is dazed."),
                "suits": ["shell", "trap"],
                "goals": [{"measure": "slams", "least": 2}, {"measure": "health", "least": 40}],
                "cast": [
                    {
                        "pet": "burndown",
                        "level": 1,
                        "giant": True,
                        "health": 148,
                        "might": 69,
                        "weight": 160,
                        "pace": 80,
                        "recharge": 8,
                        "phases": [
                            {"below": 66, "move": "fireball", "recharge": 14},
                            {"below": 33, "move": "ram", "bot": 2, "pace": 100},
                        ],
                    }
                ],
            },
        ],
    },
    {
        "title": gettext_noop("The Rink"),
        "arena": "rink",
        "blurb": gettext_noop("Nobody can stop on the ice, and the bumpers hit back."),
        "stages": [
            {
                "slug": "pinball",
                "title": gettext_noop("Pinball"),
                "idea": gettext_noop("It is every pet for itself, and every blow sends one flying."),
                "tip": gettext_noop(
                    "Let the others wear each other down, but land a blow now and then or you fade."
                ),
                "suits": ["slam", "fountain"],
                "twists": ["feathers"],
                "free_for_all": True,
                "goals": [{"measure": "slams", "least": 3}, {"measure": "knockouts", "least": 2}],
                "cast": [
                    {"pet": "ping", "level": 2, "health": 62, "might": 92},
                    {"pet": "eventually-consistent", "level": 2, "health": 62, "might": 92},
                    {"pet": "multithread", "level": 2, "health": 62, "might": 92},
                ],
            },
            {
                "slug": "stop-thief",
                "title": gettext_noop("Stop, thief!"),
                "idea": gettext_noop("{1} only runs, while {2} covers the escape."),
                "tip": gettext_noop(
                    "Only the runner has to fall. Cut across the middle, or use a move with reach."
                ),
                "suits": ["blink", "fireball"],
                "goals": [{"measure": "seconds", "most": 30}, {"measure": "moveHits", "least": 2}],
                "cast": [
                    {
                        "pet": "ping",
                        "level": 2,
                        "behaviour": "runner",
                        "vital": True,
                        "health": 36,
                        "pace": 85,
                    },
                    {"pet": "sudo", "level": 2, "health": 176, "might": 78},
                ],
            },
            {
                "slug": "hammer-time",
                "title": gettext_noop("Hammer time"),
                "idea": gettext_noop("Hammers keep falling, and {1} wants every one."),
                "tip": gettext_noop(
                    "Stand on the mark before a hammer lands. Dash away from a foe who has one."
                ),
                "suits": ["hook", "trap"],
                "twists": ["hammers"],
                "goals": [{"measure": "pickups", "least": 3}, {"measure": "casts", "most": 0}],
                "cast": [{"pet": "side-effect", "level": 2, "health": 107, "might": 88}],
            },
            {
                "slug": "pairs-skating",
                "title": gettext_noop("Pairs skating"),
                "idea": gettext_noop("{1} is on your side against {2} and {3}, who have trained together."),
                "tip": gettext_noop(
                    "Gang up on one foe. If your partner falls, stand by them to revive them."
                ),
                "suits": ["fountain", "slam"],
                "goals": [{"measure": "allyHealth", "least": 20}, {"measure": "knockouts", "least": 2}],
                "cast": [
                    {"pet": "toast-notification", "level": 2, "ally": True, "revivable": True},
                    {"pet": "spike", "level": 2, "health": 85, "might": 100},
                    {"pet": "tail-call", "level": 2, "health": 85, "might": 100},
                ],
            },
            {
                "slug": "split-brain",
                "title": gettext_noop("Split brain"),
                "idea": gettext_noop(
                    "{1} leaves a copy behind at each phase, and changes from slam to hook and back."
                ),
                "tip": gettext_noop("Deal with each copy as it comes, and take its star."),
                "suits": ["slam", "fireball"],
                "goals": [{"measure": "stars", "least": 2}, {"measure": "moveWounds", "most": 2}],
                "cast": [
                    {
                        "pet": "eventually-consistent",
                        "level": 1,
                        "giant": True,
                        "vital": True,
                        "health": 160,
                        "might": 90,
                        "weight": 220,
                        "pace": 80,
                        "recharge": 6,
                        "phases": [{"below": 66, "move": "hook", "recharge": 10}, {"below": 33, "bot": 2}],
                    },
                    {"pet": "eventually-consistent", "level": 1, "wave": 1, "health": 15, "might": 45},
                    {"pet": "eventually-consistent", "level": 1, "wave": 2, "health": 15, "might": 45},
                ],
            },
        ],
    },
    {
        "title": gettext_noop("The Sawmill"),
        "arena": "sawmill",
        "blurb": gettext_noop("The saws never stop, and neither do the night shift."),
        "stages": [
            {
                "slug": "production-line",
                "title": gettext_noop("Production line"),
                "idea": gettext_noop("Six foes come down the line, in three waves."),
                "tip": gettext_noop(
                    "Every knockout leaves a star that heals you and adds damage. Take them all."
                ),
                "suits": ["slam", "fireball"],
                "goals": [{"measure": "stars", "least": 4}, {"measure": "seconds", "most": 50}],
                "cast": [
                    {"pet": "sporadic", "level": 2, "health": 31, "might": 114},
                    {"pet": "ping", "level": 2, "wave": 1, "health": 26, "might": 114},
                    {"pet": "multithread", "level": 2, "wave": 1, "health": 26, "might": 114},
                    {"pet": "ram", "level": 2, "wave": 2, "health": 26, "might": 114},
                    {"pet": "tail-call", "level": 2, "wave": 2, "health": 26, "might": 114},
                    {"pet": "spike", "level": 2, "wave": 2, "health": 26, "might": 114},
                ],
            },
            {
                "slug": "skylight",
                "title": gettext_noop("Skylight"),
                "idea": gettext_noop("The roof is coming down, and {1} drags you under it."),
                "tip": gettext_noop(
                    "Meteors hurt your foe as well. Watch the floor, and push it onto the marks."
                ),
                "suits": ["trap", "hook"],
                "arena": "ring",
                "twists": ["meteors"],
                "goals": [{"measure": "hazardWounds", "most": 0}, {"measure": "slams", "least": 1}],
                "cast": [{"pet": "tail-call", "level": 3, "health": 76, "might": 80, "recharge": 8}],
            },
            {
                "slug": "fragile",
                "title": gettext_noop("Fragile"),
                "idea": gettext_noop(
                    "Get {1} through the shift in one piece, as the zone closes and more foes clock in."
                ),
                "tip": gettext_noop(
                    "Your ally follows you, so keep off the saws’ track. Hit whoever is winding up."
                ),
                "suits": ["fountain", "slam"],
                "twists": ["squeeze"],
                "lasts": 35,
                "goals": [{"measure": "allyHealth", "least": 40}, {"measure": "knockouts", "least": 3}],
                "cast": [
                    {
                        "pet": "toast-notification",
                        "level": 3,
                        "ally": True,
                        "behaviour": "follower",
                        "vital": True,
                        "health": 130,
                    },
                    {"pet": "side-effect", "level": 1, "prey": 1, "health": 29, "might": 84},
                    {"pet": "burndown", "level": 2, "prey": 0, "health": 48, "might": 122},
                    {"pet": "spike", "level": 2, "wave": 1, "prey": 0, "health": 58, "might": 122},
                    {"pet": "multithread", "level": 1, "wave": 1, "prey": 1, "health": 48, "might": 84},
                ],
            },
            {
                "slug": "first-mistake",
                "title": gettext_noop("First mistake"),
                "idea": gettext_noop("Against {1}, every blow counts double, and no item will save you."),
                "tip": gettext_noop("Do not trade blows. Block, counter, and keep off the traps."),
                "suits": ["shell", "blink"],
                "twists": ["glass", "famine"],
                "goals": [{"measure": "counters", "least": 3}, {"measure": "health", "least": 40}],
                "cast": [{"pet": "sudo", "level": 2, "health": 125, "might": 110}],
            },
            {
                "slug": "three-am",
                "title": gettext_noop("Three a.m."),
                "idea": gettext_noop(
                    "{1} runs the mill. It blinks, then rams, then slams, and calls in the crew."
                ),
                "tip": gettext_noop("Each phase opens with its move, so get clear when it roars."),
                "suits": ["shell", "fireball"],
                "goals": [{"measure": "health", "least": 30}, {"measure": "counters", "least": 5}],
                "cast": [
                    {
                        "pet": "batch",
                        "level": 2,
                        "giant": True,
                        "vital": True,
                        "health": 175,
                        "might": 72,
                        "weight": 180,
                        "pace": 90,
                        "recharge": 6,
                        "phases": [{"below": 70, "move": "ram"}, {"below": 35, "move": "slam", "bot": 3}],
                    },
                    {"pet": "multithread", "level": 1, "wave": 1, "health": 15, "might": 45},
                    {"pet": "quacktrace", "level": 1, "wave": 2, "health": 15, "might": 45},
                ],
            },
        ],
    },
]
