"""The page is built as a tree, so that text is escaped without anyone remembering to."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

Node = Element | str


def tag(name: str, /, *children: Node, **attributes: str | float) -> Element:
    """`class_` stands for class, and `aria_label` for aria-label."""
    element = Element(name)
    for key, value in attributes.items():
        text = value if isinstance(value, str) else f"{round(value, 1):g}"
        element.set(key.rstrip("_").replace("_", "-"), text)
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element


def note(text: str) -> Element:
    return tag("p", text, class_="note")


def table(head: Sequence[Node], rows: Iterable[Sequence[Node]], kind: str = "") -> Element:
    """The first cell of each row names it."""
    header = tag("tr", *(tag("th", cell, scope="col") for cell in head))
    body = (
        tag("tr", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    whole = tag("table", tag("thead", header), tag("tbody", *body), class_=kind)
    return tag("div", whole, class_="scroll")
