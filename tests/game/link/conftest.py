from tests.support.linked import game, gateway

__all__ = ["game", "gateway"]
