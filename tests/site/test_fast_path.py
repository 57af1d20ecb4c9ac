"""The fast path's framing, checked against the websockets library's."""

from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from foundation.fast_path import LONGEST_TAKEN, FastPath

data_frames = st.binary(max_size=300) | st.text(max_size=100) | st.integers(120, LONGEST_TAKEN).map(bytes)


def wire(message, *, mask=True):
    is_text = isinstance(message, str)
    frame = Frame(Opcode.TEXT, message.encode()) if is_text else Frame(Opcode.BINARY, message)
    return frame.serialize(mask=mask)


def read(stream, step):
    heard, passed_on = [], []
    fast_path = FastPath(write=None, server_reads=passed_on.append, abort=None)
    fast_path.listen(heard.append)
    for at in range(0, len(stream), step):
        fast_path.feed(stream[at : at + step])
    return heard, b"".join(passed_on)


@given(st.lists(data_frames, max_size=5), st.integers(1, 500))
def test_frames_are_read_however_tcp_cuts_them_and_pings_go_to_the_server(messages, step):
    ping = Frame(Opcode.PING, b"hi").serialize(mask=True)
    assert read(b"".join(ping + wire(message) for message in messages), step) == (
        messages,
        ping * len(messages),
    )


@given(
    st.sampled_from(
        [
            wire(bytes(LONGEST_TAKEN + 1)),
            wire(b"not masked", mask=False),
            Frame(Opcode.BINARY, b"a fragment", fin=False).serialize(mask=True),
        ]
    ),
    st.integers(50, 500),
)
def test_from_an_unusual_frame_on_everything_goes_to_the_server(unusual, step):
    rest = unusual + wire(b"after")
    assert read(wire(b"before") + rest, step) == ([b"before"], rest)


@given(data_frames | st.just(bytes(70_000)))
def test_frames_are_written_as_the_standard_says(message):
    written = []
    FastPath(written.append, server_reads=None, abort=None).send(message)
    assert written == [wire(message, mask=False)]


def test_a_flood_of_control_frames_drops_the_connection():
    passed_on, aborts = [], []
    fast_path = FastPath(write=None, server_reads=passed_on.append, abort=lambda: aborts.append(True))
    fast_path.feed(Frame(Opcode.PING, b"").serialize(mask=True) * 10_000)
    assert aborts
    assert len(passed_on) < 1000
