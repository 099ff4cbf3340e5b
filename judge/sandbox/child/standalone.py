"""A child that was started as a new interpreter. It talks over its standard streams."""

import os
import sys
from queue import SimpleQueue
from threading import Thread
from typing import NoReturn

from judge.sandbox.child.setup import interpreter
from judge.sandbox.child.worker import Worker


def main() -> NoReturn:
    requests, replies = os.dup(0), os.dup(1)
    if sys.platform == "win32":
        import msvcrt

        msvcrt.setmode(requests, os.O_BINARY)
        msvcrt.setmode(replies, os.O_BINARY)
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)

    chunks: SimpleQueue[bytes] = SimpleQueue()
    unread = bytearray()

    def follow_judge() -> NoReturn:
        # Reading ahead is what lets a busy child notice that the judge has gone.
        while chunk := os.read(requests, 1 << 16):
            chunks.put(chunk)
        os._exit(1)

    def read(size: int) -> bytes:
        while len(unread) < size:
            unread.extend(chunks.get())
        data = bytes(unread[:size])
        del unread[:size]
        return data

    try:
        Thread(target=follow_judge, daemon=True).start()
        worker = Worker(replies, confined=False)
        interpreter.prepare(sys.argv[1:], can_open_files=True)
        interpreter.move_into(os.getcwd())
        worker.serve(read)
    finally:
        os._exit(1)
