"""An emote in the ring never hides what a fighter must see."""

SHOWN = """() => {
    const fighter = root.querySelector(".fighter[data-slot='1']");
    return [fighter.dataset.pose, fighter.querySelector(".sprite").dataset.row, words().includes("Hmm…")];
}"""


def test_an_emote_gives_way_to_a_wind_up_lies_under_every_warning_and_ends(fight):
    page = fight(reduced_motion="reduce")
    page.evaluate("begin(), renderer.emote(1, {phrase: 'Hmm…', animation: 'review'}), draw()")
    assert page.evaluate(SHOWN) == ["free", "review", True]
    page.evaluate("run(2, [0, rules.BUTTONS.attack])")
    assert page.evaluate(SHOWN) == ["wind-up", "waving", True]
    assert page.evaluate("""() => {
        begin({moves: ["slam", "slam"]});
        renderer.emote(1, {phrase: "Hmm…", animation: "review"});
        put(1, {charge: 100});
        draw();
        const {left, top} = labels.find(({text}) => text === "Hmm…");
        const shade = () => String(canvases[0].getContext("2d").getImageData(left + 3, top + 6, 1, 1).data);
        const clear = shade();
        run(8, [0, rules.BUTTONS.special]);
        return shade() !== clear && !labels.find(({text}) => text === "Hmm…").isOver;
    }""")
    page.evaluate("run(90), wait(3100)")
    assert page.evaluate(SHOWN)[1:] == ["idle", False]
