"""One room, whose people read different languages."""

from harness.waiting import wait_for


def test_two_players_get_the_same_news_and_their_refusals_each_in_their_own_language(join, new_account):
    first, second = new_account(), new_account()
    code = first.open_room()
    owner, other = join(code, first, language="zh-CN"), join(code, second, language="es")
    watcher = join(code)
    everyone = (owner, other, watcher)
    owner.command("add-bot", level=1)
    wait_for(lambda: all(len(each.room["seats"]) == 3 for each in everyone), "the bot")
    assert [each.room["seats"][2]["handle"] for each in everyone] == ["简单机器人", "Bot fácil", "Easy bot"]
    assert [each.room["you"]["seat"] for each in everyone] == [0, 1, None]

    assert owner.refused("shuffle") == "这个房间是混战，没有队伍。"
    assert other.refused("shuffle") == "Solo el dueño de la sala puede mezclar los equipos."
    assert watcher.refused("shuffle") == "Sign in to take part."
    other.command("say", text=" ")
    assert wait_for(lambda: other.chat_refusals) == ["Ese mensaje no tiene nada visible."]

    owner.command("remove", player=other.room["you"]["player"])
    assert wait_for(lambda: other.last_words).startswith("El dueño te sacó de esta sala.")
