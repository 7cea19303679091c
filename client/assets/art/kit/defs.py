"""Gradients, filters and clips are named after their content, and a document carries only those that it uses."""

import hashlib
import re

_REFERENCE = re.compile(r"url\(#(d[0-9a-f]{10})\)")
_definitions: dict[str, str] = {}


def define(tag: str, attributes: str, content: str) -> str:
    """Returns the `url(#...)` by which any sprite can use the element."""
    name = "d" + hashlib.sha256(f"{tag} {attributes} {content}".encode()).hexdigest()[:10]
    _definitions[name] = f'<{tag} id="{name}" {attributes}>{content}</{tag}>'
    return f"url(#{name})"


def definitions_for(markup: str) -> str:
    used: set[str] = set()
    pending = set(_REFERENCE.findall(markup))
    while pending:
        name = pending.pop()
        used.add(name)
        pending |= set(_REFERENCE.findall(_definitions[name])) - used
    return "".join(_definitions[name] for name in sorted(used))
