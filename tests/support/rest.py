"""A small blocking client for the host's REST API."""

import json
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

TIMEOUT_SECONDS = 90


class Response(NamedTuple):
    status: int
    body: Any


class RestClient:
    """It sends no token unless it is given one: `client.with_token(sandbox.token)`."""

    def __init__(self, url, token=None):
        self.url = url
        self._token = token

    def with_token(self, token):
        return RestClient(self.url, token)

    def request(self, method, path, body=None, headers=None):
        """Gives any status. A body of bytes is sent as it is, and any other as JSON."""
        sent = {"Content-Type": "application/json"} if body is not None else {}
        if self._token:
            sent["Authorization"] = f"Bearer {self._token}"
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection = HTTPConnection(urlsplit(self.url).netloc, timeout=TIMEOUT_SECONDS)
        try:
            connection.request(method, path, payload, sent | (headers or {}))
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        is_json = response.headers.get_content_type() == "application/json"
        return Response(response.status, json.loads(text) if is_json else text)

    def get(self, path, **query):
        return self._expect_200("GET", f"{path}?{urlencode(query)}" if query else path)

    def post(self, path, body):
        return self._expect_200("POST", path, body)

    def command(self, kind, **fields):
        """The answer to an agent's command, whether or not it is `ok`."""
        return self.post("/agent", {"type": kind, **fields})

    def must(self, kind, **fields):
        answer = self.command(kind, **fields)
        assert answer["ok"], f"{kind} {fields}: {answer}"
        return answer

    def status(self):
        return self.must("status")["data"]

    def chat(self, message):
        return self.post("/chat", {"message": message})

    def run(self, *commands):
        """Runs vanilla commands, given without the slash, each of which must succeed."""
        for command in commands:
            answer = self.chat(f"/{command}")
            assert answer["ok"], f"/{command}: {answer['output']}"

    def _expect_200(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.status == 200, f"{method} {path} {body or ''}: {response}"
        return response.body
