"""Lets the demo keep step with whoever watches it on the page."""

import json
import time
from urllib.request import urlopen

POLL_SECONDS = 0.3


def wait_until_watched(url: str, *, watched: bool = True) -> None:
    while True:
        with urlopen(f"{url}/ui/watched") as response:
            if json.load(response)["watched"] == watched:
                return
        time.sleep(POLL_SECONDS)
