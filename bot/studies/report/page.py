"""Puts the sections together as one page that needs no other file."""

from collections.abc import Sequence
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from bot.studies.report.applause import applause, best_lines
from bot.studies.report.findings import Findings
from bot.studies.report.generation import filters, latency
from bot.studies.report.markup import note, tag
from bot.studies.report.scores import differences, scores
from bot.studies.report.summary import extent, verdict

_SECTIONS = (scores, differences, applause, latency, filters, best_lines)
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def page(studies: Sequence[Findings]) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", "Crosstalk report: " + ", ".join(findings.study for findings in studies)),
        tag("style", files(__package__).joinpath("page.css").read_text("utf-8")),
    )
    body = tag("body", tag("h1", "Crosstalk report"), *map(_study, studies))
    whole = tostring(tag("html", head, body, lang="en"), "unicode", method="html")
    return f"<!doctype html>\n{whole}\n"


def _study(findings: Findings) -> Element:
    return tag(
        "section",
        tag("h2", findings.study),
        note(extent(findings)),
        tag("div", *(tag("p", sentence) for sentence in verdict(findings)), class_="verdict"),
        *(element for section in _SECTIONS for element in section(findings)),
    )
