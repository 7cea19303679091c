"""Fail if a link in README.md or under docs/ leads to no file, or to no heading of its page."""
import re
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page: Path, link: str) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def main() -> None:
    broken = [
        f"{page.relative_to(PROJECT)}: {link} leads nowhere"
        for page in [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose_of(page))
        if not leads_somewhere(page, link)
    ]
    if broken:
        sys.exit("\n".join(broken))


if __name__ == "__main__":
    main()
