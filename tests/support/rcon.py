"""An RCON server on a free loopback port, which answers as a test tells it to."""

import asyncio
import struct
from contextlib import asynccontextmanager, suppress

PASSWORD = "correct horse"


def packet(number, kind, body=b""):
    return struct.pack("<iii", len(body) + 10, number, kind) + body + b"\0\0"


class MockConsole:
    """`commands` has what it was sent. `answer(number, command)` gives the bytes to send, in pieces; None hangs up."""

    def __init__(self):
        self.commands = []
        self.output = ""
        self.environment = {}
        self.answers_login = self.answers_marker = True

    def answer(self, number, _command):
        whole = self.output.encode()
        return [packet(number, 0, whole[start : start + 4096]) for start in range(0, len(whole) or 1, 4096)]

    async def serve(self, reader, writer):
        with suppress(ConnectionError):
            # As in the game, each read must give exactly one packet.
            while (data := await reader.read(1460)) and struct.unpack_from("<i", data)[0] == len(data) - 4:
                for piece in self._pieces(*struct.unpack_from("<ii", data, 4), data[12:-2].decode()):
                    if piece is None:
                        writer.close()
                        return
                    writer.write(piece)
                    await asyncio.sleep(0.001)
        writer.close()

    def _pieces(self, number, kind, text):
        if kind == 3:
            return [packet(number if text == PASSWORD else -1, 2)] if self.answers_login else []
        if kind == 2:
            self.commands.append(text)
            return self.answer(number, text)
        return [packet(number, 0, b"Unknown request 0")] if self.answers_marker else []


@asynccontextmanager
async def mock_console():
    mock = MockConsole()
    mock.server = await asyncio.start_server(mock.serve, "127.0.0.1", 0)
    port = mock.server.sockets[0].getsockname()[1]
    mock.environment.update(MC_RCON_HOST="127.0.0.1", MC_RCON_PORT=str(port), MC_RCON_PASSWORD=PASSWORD)
    try:
        yield mock
    finally:
        mock.server.close()
