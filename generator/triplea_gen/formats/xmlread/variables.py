"""Expand `$variables$` and `foreach`, which engines have had since 2.0."""

import re
from collections.abc import Iterator
from itertools import product
from math import prod

from triplea_gen.diagnostics.findings import Findings, Impact
from triplea_gen.diagnostics.limits.game_xml import MAX_EXPANDED_CHARACTERS, MAX_EXPANDED_ITEMS, PastLimit
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.model import Attachment, Option

Bindings = dict[str, str]

_MAX_GUESSES = 20
_BETWEEN_DOLLARS = re.compile(r"(?=(\$[^$]*\$))")


class CannotExpand(Exception):
    """A `foreach` has been reported. Without what it makes, every further finding would be in doubt."""


class Variables:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.lists: dict[str, list[str]] = {}
        self.first_use: Attachment | Option | None = None
        self._joined: dict[str, str] = {}
        self._meant: dict[str, str] = {}
        self._items = 0
        self._characters = 0

    def define(self, name: str, elements: list[str]) -> None:
        """An element that names an earlier variable stands for all of that variable's elements."""
        values: list[str] = []
        for element in elements:
            nested = self.lists.get(element, [element])
            self._spend(len(nested), sum(map(len, nested)))
            values += nested
        self.lists[f"${name}$"] = values
        self._joined[f"${name}$"] = ":".join(values)

    def expand(self, template: Attachment, foreach: str) -> Iterator[Attachment]:
        if not foreach.strip():
            if self.lists:
                template.options = [self._option(option, {}) for option in template.options]
            yield template
            return
        size = len(template.name) + len(template.attach_to) + sum(len(option.text) for option in template.options)
        for bindings in self._combinations(template, foreach):
            self._spend(0, size + len(bindings) * (len(template.options) + size // 16))
            blank = [key for key, value in bindings.items() if not value]
            options = [
                self._option(option, bindings)
                for option in template.options
                if not (blank and any(key in option.text for key in blank))
            ]
            name, attach_to = self._bind(template.name, bindings), self._bind(template.attach_to, bindings)
            if attach_to != template.attach_to:
                self.first_use = self.first_use or template
            yield Attachment(name, attach_to, template.java_class, template.type, options, at=template.at)

    def _combinations(self, template: Attachment, foreach: str) -> Iterator[Bindings]:
        loops = [loop.split(":") for loop in foreach.split("^")]
        self._check(template, loops)
        self._spend(prod(len(self.lists[loop[0]]) for loop in loops) * (1 + len(template.options)), 0)
        for indexes in product(*(range(len(self.lists[loop[0]])) for loop in loops)):
            # The outer loop wins when both name one variable.
            yield {
                f"@{spelling.replace('$', '')}@": self.lists[name][index]
                for loop, index in reversed(list(zip(loops, indexes, strict=True)))
                for name in loop
                for spelling in (name, self._meant.get(name, name))
            }

    def _check(self, template: Attachment, loops: list[list[str]]) -> None:
        for name in (name for loop in loops for name in loop if name not in self.lists):
            near = near_matches(name, self.lists) if len(self._meant) < _MAX_GUESSES else []
            hint = f'Did you mean "{near[0]}"?' if near else "Declare it in <variableList>, and write it as $name$."
            message = f'foreach names "{name}", which is not a variable.'
            self.findings.add(template.at, "bad-foreach", Impact.REFUSED, message, hint)
            if not near:
                raise CannotExpand
            self._meant[name] = near[0]
            self.lists[name], self._joined[name] = self.lists[near[0]], self._joined[near[0]]
        uneven = next((loop for loop in loops if len({len(self.lists[name]) for name in loop}) > 1), None)
        if len(loops) > 2:
            message, hint = "foreach nests more than two loops.", "Use ^ at most once."
        elif uneven:
            sizes = ", ".join(f"{name} has {len(self.lists[name])}" for name in uneven)
            message = f"foreach pairs variables of different lengths: {sizes}."
            hint = "Give variables that are joined by a colon the same number of elements."
        else:
            return
        self.findings.add(template.at, "bad-foreach", Impact.REFUSED, message, hint)
        raise CannotExpand

    def _option(self, option: Option, bindings: Bindings) -> Option:
        text = option.text
        if "@" not in text and "$" not in text:
            return Option(option.name, option.value, option.count, at=option.at) if bindings else option
        value = self._text(option.value, bindings)
        count = option.count and self._text(option.count, bindings)
        if value != option.value or count != option.count:
            self.first_use = self.first_use or option
        return Option(option.name, value, count, at=option.at)

    def _text(self, text: str, bindings: Bindings) -> str:
        text = self._bind(text, bindings)
        if "$" in text:
            for name in dict.fromkeys(_BETWEEN_DOLLARS.findall(text)):
                if name in self._joined:
                    text = self._replace(text, name, self._joined[name])
        return text

    def _bind(self, text: str, bindings: Bindings) -> str:
        if "@" in text:
            for key, value in bindings.items():
                if key in text:
                    text = self._replace(text, key, value)
        return text

    def _replace(self, text: str, old: str, new: str) -> str:
        self._spend(0, text.count(old) * len(new) + len(text) // 16)
        return text.replace(old, new)

    def _spend(self, items: int, characters: int) -> None:
        self._items += items
        self._characters += characters
        if self._items > MAX_EXPANDED_ITEMS:
            raise PastLimit(f"{MAX_EXPANDED_ITEMS:,} attachments and options made by variables and foreach")
        if self._characters > MAX_EXPANDED_CHARACTERS:
            raise PastLimit(f"{MAX_EXPANDED_CHARACTERS // 2**20} MB of text made by variables and foreach")
