"""Ask a chat model for replies that must parse, a few at a time, and keep the usable ones."""

import hashlib
import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from .errors import InputError
from .files import replacing_file
from .prompts import Message

Chat = Callable[[list[Message]], str]  # a `model` attribute, if it has one, keeps models apart in the cache
Value = TypeVar("Value")
_ATTEMPTS = 2


class UnusableReplyError(Exception):
    """One request came to nothing; others may still succeed."""


def json_in(reply: str) -> dict[str, Any]:
    """The JSON object in a reply, which models like to wrap in a code fence or a sentence."""
    try:
        return json.JSONDecoder().raw_decode(reply, reply.index("{"))[0]
    except (ValueError, RecursionError):
        raise ValueError("it holds no JSON object") from None


def cache_file(chat: Chat, messages: list[Message], cache: str | Path) -> Path:
    key = json.dumps([getattr(chat, "model", ""), messages]).encode()
    return Path(cache).expanduser() / f"{hashlib.sha256(key).hexdigest()[:32]}.txt"


def ask(chat: Chat, messages: list[Message], parse: Callable[[str], Value], cache: str | Path | None) -> Value:
    """`parse` raises `ValueError` for a bad reply; the model is then told why, and asked once more."""
    path = None if cache is None else cache_file(chat, messages, cache)
    if path:
        with suppress(FileNotFoundError, ValueError):
            return parse(path.read_text("utf-8"))
    for _ in range(_ATTEMPTS):
        reply = chat(messages)
        try:
            value = parse(reply)
        except ValueError as error:
            problem = f"The reply {reply!r:.80} cannot be used: {str(error).rstrip('.')}."
            correction = {"role": "user", "content": f"{problem} Reply again, in the form that was asked for."}
            messages = [*messages, {"role": "assistant", "content": reply}, correction]
            continue
        if path:
            with replacing_file(path) as draft:
                draft.write_text(reply, "utf-8", errors="replace")
        return value
    raise UnusableReplyError(problem)


def ask_all(
    chat: Chat,
    requests: Iterable[tuple[list[Message], Callable[[str], Value]]],
    cache: str | Path | None,
    concurrency: int,
) -> Iterator[Value | UnusableReplyError]:
    """`ask` for each (messages, parse), in order. Requests are read only a little ahead, as they may hold images."""
    if concurrency < 1:
        raise InputError(f"The concurrency is at least 1, not {concurrency}.")

    def attempt(messages: list[Message], parse: Callable[[str], Value]) -> Value | UnusableReplyError:
        try:
            return ask(chat, messages, parse, cache)
        except UnusableReplyError as error:
            return error

    pool = ThreadPoolExecutor(concurrency)
    pending: deque[Future[Value | UnusableReplyError]] = deque()
    try:
        for request in requests:
            pending.append(pool.submit(attempt, *request))
            if len(pending) > 2 * concurrency:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
    finally:
        pool.shutdown(cancel_futures=True)
