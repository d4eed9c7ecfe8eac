"""An HTTP client that costs far less than the server that it measures. It speaks only to loopback."""

import asyncio
import gzip
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_COOKIE = re.compile(rb"set-cookie: (guest-\w+=[^;]+)", re.IGNORECASE)


class Browser:
    """One connection, kept open, and the guest's cookie."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, cookie: str) -> None:
        self._reader, self._writer, self.cookie = reader, writer, cookie

    async def send(self, path: str, body: dict[str, Any] | None = None) -> bytes:
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        head += f"Accept-Language: ar,en;q=0.8\r\nAccept-Encoding: gzip, deflate\r\nCookie: {self.cookie}\r\n"
        content = "" if body is None else json.dumps(body)
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._writer.write(f"{head}\r\n{content}".encode())
        headers = await self._reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(headers)
        assert length, headers
        reply = await self._reader.readexactly(int(length[1]))
        if headers[9:12] == b"503":
            # As a page would.
            await asyncio.sleep(0.5)
            return await self.send(path, body)
        assert headers[9:12] == b"200", (path, headers[:40], reply[:200])
        if (cookie := _COOKIE.search(headers)) and "guest" not in self.cookie:
            self.cookie = "; ".join(filter(None, (self.cookie, cookie[1].decode())))
        return reply

    async def ask(self, path: str, body: dict[str, Any]) -> Any:
        reply = await self.send(path, body)
        return json.loads(gzip.decompress(reply) if reply.startswith(b"\x1f\x8b") else reply)


@asynccontextmanager
async def browser(port: int, cookie: str = "") -> AsyncIterator[Browser]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Browser(reader, writer, cookie)
    finally:
        writer.close()
