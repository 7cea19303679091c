"""Each module or package here is one sheet, and defines `sprites() -> Iterable[Sprite]`."""
