import asyncio

from arena.relay.sockets import LONGEST_QUEUE, Close, SocketWriter


def test_a_reader_that_has_stopped_holds_up_nobody_and_is_closed_rather_than_sent_a_part():
    async def run():
        sent, reads_again = [], asyncio.Event()

        async def send(message):
            await reads_again.wait()
            sent.append(message)

        writer = SocketWriter(send)
        for _ in range(3 * LONGEST_QUEUE):
            writer.send("news")
        reads_again.set()
        await asyncio.sleep(0.01)
        return sent

    assert asyncio.run(run()) == [
        {"type": "websocket.send", "text": "news"},
        {"type": "websocket.close", "code": Close.RECONNECT},
    ]
