"""Recognises, without decoding it, an answer that differs from a known one by rounding alone."""

import math
import struct

from judge.sandbox import wire


class Template:
    """A value in the wire format, split into its floats and all the bytes around them."""

    def __init__(self, data: bytes) -> None:
        frame, floats, at = ["<"], ["<"], 0
        for start, end in [*wire.float_spans(data), (len(data), len(data))]:
            frame.append(f"{start - at}s{end - start}x")
            floats.append(f"{start - at}x{(end - start) // 8}d")
            at = end
        self._size = len(data)
        self._frame_of = struct.Struct("".join(frame)).unpack
        self._floats_of = struct.Struct("".join(floats)).unpack
        self._frame, self._floats = self._frame_of(data), self._floats_of(data)

    def fits(self, data: bytes, atol: float) -> bool:
        """True only if the full comparison would find no fault. False settles nothing."""
        return (
            len(data) == self._size
            and self._frame_of(data) == self._frame
            and math.dist(self._floats_of(data), self._floats) <= atol  # no one error is larger
        )
