from tests.builder.hosting.conftest import blog, context, device, player

__all__ = ["blog", "context", "device", "player"]
