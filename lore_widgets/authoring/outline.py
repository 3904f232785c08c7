"""Dividing a notebook into stages. One begins at each heading, and ends at what can be played."""

import itertools
import textwrap
from pathlib import Path

from lore_widgets.authoring.prose import HEADINGS, Block
from lore_widgets.core.errors import LoreError
from lore_widgets.teaching.course import Exhibit, ServedLesson, ServedStage
from lore_widgets.teaching.exercises import Question, Task

LONGEST_TITLE = 120
LONGEST_SUMMARY = 200


class Outline:
    def __init__(self, notebook: Path) -> None:
        self._notebook = notebook
        self._title = self._summary = ""
        self._stages: list[ServedStage] = []
        self._heading = ""
        """Of the stage under way."""
        self._text: list[Block] = []
        self._section = ServedStage("", "", None)
        """The last heading and the text under it, which the exercises that follow it share."""

    def add(self, part: Block | Exhibit) -> None:
        if not isinstance(part, Block):
            self._end_stage(part)
        elif part.tag == "h1" and not (self._title or self._stages or self._heading):
            self._title = part.words[:LONGEST_TITLE]
        elif part.tag in HEADINGS:
            only_the_summary = not self._stages and [b.words for b in self._text] == [self._summary]
            if self._text and not (only_the_summary and not self._heading):
                self._end_stage(None)
            self._heading = part.words[:LONGEST_TITLE]
        elif self._text or part.tag != "hr":
            if part.tag == "p" and not (self._summary or self._stages or self._heading):
                self._summary = part.words
            self._text.append(part)

    def lesson(self) -> ServedLesson:
        if self._text:
            self._end_stage(None)
        if not self._stages:
            raise LoreError("It shows nothing: it has no text, no board and no exercise.")
        summary = textwrap.shorten(self._summary, LONGEST_SUMMARY, placeholder="…")
        title = self._title or self._notebook.stem
        return ServedLesson(self._notebook.name, title, summary, self._stages)

    def _end_stage(self, exhibit: Exhibit | None) -> None:
        html = "".join(block.html for block in self._text)
        if self._heading:
            self._section = ServedStage(self._heading, html, None)
        elif isinstance(exhibit, Task | Question):
            self._heading, html = self._section.title, html or self._section.html
        self._stages.append(ServedStage(self._unused_title(exhibit), html, exhibit))
        self._heading, self._text = "", []

    def _unused_title(self, exhibit: Exhibit | None) -> str:
        """Results are kept by title, so no two are alike."""
        if self._heading:
            title = self._heading
        elif isinstance(exhibit, Task | Question):
            title = f"Exercise {1 + sum(bool(stage.exercise) for stage in self._stages)}"
        else:
            title = f"Part {1 + len(self._stages)}" if self._stages else "Introduction"
        taken = {stage.title for stage in self._stages}
        numbered = (f"{title} ({number})" for number in itertools.count(2))
        return next(each for each in itertools.chain([title], numbered) if each not in taken)
