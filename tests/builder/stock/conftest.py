from tests.builder.hosting.conftest import blog, context, player

__all__ = ["blog", "context", "player"]
