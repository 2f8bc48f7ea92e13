"""A WebSocket client on a bare socket, so that it can stop reading, or talk nonsense."""

import contextlib
import json
import secrets
import socket
import struct
import threading
from urllib.parse import urlsplit

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10


class Wire:
    def __init__(self, url, secret=None, origin="http://{host}"):
        address = urlsplit(url)
        self.secret = secret or secrets.token_hex(16)
        self.views = []
        self.closed = threading.Event()
        self._pongs = threading.Semaphore(0)
        self._socket = socket.create_connection((address.hostname, address.port), timeout=20)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._file = self._socket.makefile("rb")
        lines = [
            f"GET {address.path}/link?phone={self.secret} HTTP/1.1",
            f"Host: {address.netloc}",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
            *([f"Origin: {origin.format(host=address.netloc)}"] if origin else []),
        ]
        self._socket.sendall("\r\n".join([*lines, "", ""]).encode())
        self.status = int(self._file.readline().split()[1])
        while self._file.readline().strip():
            pass

    def listen(self):
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, body, kind=TEXT):
        size = bytes([0x80 | len(body)]) if len(body) < 126 else struct.pack("!BH", 0x80 | 126, len(body))
        with contextlib.suppress(OSError):
            self._socket.sendall(bytes([0x80 | kind]) + size + bytes(4) + body)

    def tap(self, action, **fields):
        self.send(json.dumps({"action": action, **fields}).encode())
        self.sync()

    def sync(self):
        """Wait until the server has taken all that was sent."""
        self.send(b"", PING)
        assert self._pongs.acquire(timeout=20), "the server did not answer"

    def wait_until_cut(self):
        """Answer nothing, not even a ping."""
        with contextlib.suppress(ConnectionError):
            self._file.read()

    def close(self):
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._file.close()
        self._socket.close()

    def _read(self):
        with contextlib.suppress(OSError, ValueError):
            while True:
                first, size = self._file.read(2)
                body = self._file.read(size if size < 126 else int.from_bytes(self._file.read(2)))
                if first & 15 == PING:
                    self.send(body, PONG)
                elif first & 15 == PONG:
                    self._pongs.release()
                elif first & 15 == TEXT and (view := json.loads(body)):
                    self.views.append(view)
        self.closed.set()
