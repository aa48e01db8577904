"""The Inspector."""

from .model import Inspector, inspector_beside

__all__ = ["Inspector", "inspector_beside"]
