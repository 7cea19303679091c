"""Refuse two types of one name. The linker keeps one copy of whatever is made from them, and says nothing."""
import re
from collections import defaultdict

from project import ROOT

OPENS = re.compile(r"namespace ?([\w:]*) \{$")
DEFINES = re.compile(r"(?:struct|class|enum class|enum) (\w+)(?: [^;]*)? \{")


def types_of(name: str) -> list[str]:
    """Those at namespace scope that other files can see. The format leaves them unindented."""
    namespaces: list[str] = []
    types = []
    for line in (ROOT / name).read_text().splitlines():
        if opened := OPENS.match(line):
            namespaces.append(opened[1])
        elif line.startswith("}  // namespace"):
            namespaces.pop()
        elif (defined := DEFINES.match(line)) and all(namespaces):
            types.append("::".join([*namespaces, defined[1]]))
    return types


def each_defined_once(files: list[str]) -> bool:
    places = defaultdict(list)
    for name in files:
        for type_name in types_of(name):
            places[type_name].append(name)
    faults = [f"{type_name} is defined in {' and '.join(names)}" for type_name, names in places.items() if names[1:]]
    print(f"definitions: {len(places)} types", *faults, sep="\n", flush=True)
    return not faults
