"""The model's key, from AIMC_MODEL_KEY or the user's own key store.

A stored key belongs to one host name, so the `modelUrl` of a modpack cannot have it sent anywhere else.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

from aimc.support.errors import AimcError
from aimc.support.settings import MODEL_KEY

SERVICE = "aimc"

log = logging.getLogger(__name__)


def key_for(host: str) -> str:
    """Empty if there is none, as local models need none. It may wait for the user to unlock the store."""
    if key := os.environ.get(MODEL_KEY, "").strip():
        return checked(key)
    import keyring

    try:
        with _explained():
            return keyring.get_password(SERVICE, host) or ""
    except AimcError as error:
        log.info("%s", error)
        return ""


def store(host: str, key: str) -> None:
    import keyring

    with _explained():
        keyring.set_password(SERVICE, host, checked(key))


def forget(host: str) -> bool:
    import keyring

    with _explained():
        if had := keyring.get_password(SERVICE, host) is not None:
            keyring.delete_password(SERVICE, host)
    return had


def checked(key: str) -> str:
    """An HTTP library would refuse any other key with an error that quotes it."""
    if not key or not all("!" <= character <= "~" for character in key):
        raise AimcError("the model's key must be printable ASCII without spaces")
    return key


@contextmanager
def _explained() -> Iterator[None]:
    from keyring.errors import KeyringError

    try:
        yield
    except KeyringError as error:
        raise AimcError(f"this system's key store cannot be used ({type(error).__name__}); set {MODEL_KEY}") from None
