"""Check that no C++ names a stock tower, enemy, rune, spell, map or fish: a pack must be able to do the same."""
import functools
import json
import re
from pathlib import Path

from project import ROOT

LISTS = ("towers", "named_towers", "families", "miners", "enemies", "runes", "synergies", "spells", "maps", "waters",
         "species", "rods", "lures", "modifiers", "openings", "heroes", "boons",
         "behaviours", "moves", "reels", "lines", "baits", "weathers", "finds", "characters", "requests")
INNER_LISTS = ("specialisations", "challenges")

# These ids are also the plain words for mechanisms, effects or colours, which C++ may have for a name. As a whole
# string, they are refused all the same unless the line says `// a mechanism`.
ALSO_PLAIN_WORDS = frozenset("""
    burn frost pierce seek weight chain shock fracture curse hex echo blink siege archmage
    boss flyer healer standard basics energy walls crafting practice silver grey gold firework
    ta te to pa pe po ni nu na ne de da glass lake
    steady rest run dart rush leap bolt charge feint spent swell clear rain fog storm boot frog thrash river
""".split())

COMMENT = re.compile(r'//[^\n]*|("(?:[^"\\]|\\.)*")')
TOKEN = re.compile(r'R"\((?P<raw>.*?)\)"|"(?P<string>(?:[^"\\\n]|\\.)*)"|\'(?:[^\'\\]|\\.)\'|//[^\n]*|(?P<name>\w+)',
                   re.DOTALL)


@functools.cache
def ids_of(mode: str) -> frozenset[str]:
    ids: set[str] = set()
    for path in (ROOT / "shared/modes" / mode / "content").glob("*.json"):
        content = json.loads(COMMENT.sub(lambda found: found[1] or "", path.read_text()))
        ids.update(entry["id"] for name in LISTS for entry in content.get(name, []))
        ids.update(inner["id"] for name in LISTS for entry in content.get(name, [])
                   for key in INNER_LISTS for inner in entry.get(key, []))
    return frozenset(ids)


@functools.cache
def released_names() -> frozenset[str]:
    """What the .proto files call things is fixed by the wire, saves and content keys, even if it is after a tower."""
    texts = (COMMENT.sub("", path.read_text()) for path in (ROOT / "proto").rglob("*.proto"))
    return frozenset(name for text in texts for name in re.findall(r"\w+", text))


def ids_for(name: str) -> frozenset[str]:
    """A mode's own files cannot mean another's ids, and the rest can mean only those that are no plain words."""
    modes = [folder.name for folder in (ROOT / "shared/modes").iterdir() if folder.is_dir()]
    own = [mode for mode in modes if mode in Path(name).parts]
    return ids_of(own[0]) if own else frozenset().union(*map(ids_of, modes)) - ALSO_PLAIN_WORDS


def named_in(token: re.Match[str], ids: frozenset[str]) -> set[str]:
    text = token["raw"] or token["string"] or token["name"] or ""
    if not token["string"] or "_" in text:
        if re.sub(r"^(set|has|add|mutable|clear)_|_size$", "", text) in released_names():
            return set()
    words = "_".join(re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])|\s", text)).lower()
    found = {name for name in ids - ALSO_PLAIN_WORDS if not name.isdigit() and f"_{name}_" in f"_{words}_"}
    return found | ({text} & ids if token["string"] else set())


def stock_ids_in(name: str) -> list[str]:
    source = (ROOT / name).read_text()
    lines = source.splitlines()
    ids = ids_for(name)
    faults = []
    for token in TOKEN.finditer(source):
        for found in sorted(named_in(token, ids)):
            line = source.count("\n", 0, token.start())
            if found not in ALSO_PLAIN_WORDS or "// a mechanism" not in lines[line]:
                faults.append(f"{name}:{line + 1}: names the stock id {found}, which belongs in content")
    return faults


def none_names_stock(files: list[str]) -> bool:
    source = [name for name in files if not name.startswith("tests/")]
    faults = [fault for name in source for fault in stock_ids_in(name)]
    print(f"stock ids: {len(source)} files", *faults, sep="\n", flush=True)
    return not faults
