"""Portable Bridge Notation 2.1, in which a whist hand's dealer is written as the declarer."""

from whist.formats.pbn.board import Board, Contents, PartialBoard, PbnError
from whist.formats.pbn.reader import MAX_BYTES, read
from whist.formats.pbn.writer import Entry, write

__all__ = ["MAX_BYTES", "Board", "Contents", "Entry", "PartialBoard", "PbnError", "read", "write"]
