"""A TCP relay on this machine, whose connections can be cut."""

import socket
import threading
from contextlib import suppress

LOOPBACK = "127.0.0.1"


class Relay:
    def __init__(self, target_port):
        self._target = LOOPBACK, target_port
        self._listener = socket.create_server((LOOPBACK, 0))
        self.port = self._listener.getsockname()[1]
        self._lock = threading.Lock()
        self._ends, self._is_cut = [], False
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Until it is mended, new connections are closed too."""
        with self._lock:
            self._is_cut = True
            _hang_up(*self._ends)
            self._ends.clear()

    def mend(self):
        self._is_cut = False

    def close(self):
        self.cut()
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=[self._listener.accept()[0]], daemon=True).start()

    def _serve(self, near):
        with near, suppress(OSError), socket.create_connection(self._target) as far:
            with self._lock:
                if self._is_cut:
                    return
                self._ends += [near, far]
            back = threading.Thread(target=_pump, args=[far, near], daemon=True)
            back.start()
            _pump(near, far)
            back.join()


def _pump(source, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
