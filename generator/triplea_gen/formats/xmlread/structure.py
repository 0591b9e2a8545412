"""Sort a document's elements as an engine does, and report the tags and attributes that it refuses or skips.

From 2.5 on, tags match in any letter case, an unknown tag is looked through, and the last of two sections wins.
1.9 takes exact tags only, as direct children, and refuses a second section.
"""

from dataclasses import replace

from triplea_gen.diagnostics.findings import Findings, Impact, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.formats.xmlread.document import Document, Element
from triplea_gen.formats.xmlread.grammar import OLD_ATTRIBUTES, OLD_TAGS, SHAPES, Tag
from triplea_gen.game.engines import traits
from triplea_gen.game.values import UNNAMED, whole_number

Children = dict[str, list[Element]]

_BY_LOWER_CASE = {tag.lower(): tag for tag in SHAPES} | OLD_TAGS
_NUMBERS_THAT_MAY_BE_LEFT_OUT = ("maxRunCount", "hitsTaken", "unitDamage", "min", "max")
_MAX_GUESSES = 200


class Structure:
    def __init__(self, document: Document, findings: Findings) -> None:
        self.findings = findings
        self.traits = traits(findings.engine)
        self.strict = self.traits.parses_strictly
        self.has_dtd = self.strict and document.has_doctype
        self._reported: set[str] = set()
        self._guesses: dict[tuple[str, frozenset[str]], str | None] = {}

    def children(self, parent: Element, tag: str) -> Children:
        """The children that the engine sees, by their proper tag, each with sound attributes."""
        shape = SHAPES[tag]
        found: Children = {child: [] for child in shape.children}
        self._collect(parent.children, tag, shape, found)
        for child, elements in found.items():
            if len(elements) > 1 and child not in shape.repeated_children and tag != "property":
                self._repeated(child, elements)
        return found

    def each(self, parents: list[Element], tag: str) -> Children:
        """The children of a section that may be absent."""
        return self.children(parents[-1], tag) if parents else {child: [] for child in SHAPES[tag].children}

    def once(self, key: str, at: Position, code: str, effect: Impact, message: str, hint: str) -> None:
        """Report a habit of the whole file at its first place only."""
        if key not in self._reported:
            self._reported.add(key)
            self.findings.add(at, code, effect, message, hint)

    def _collect(self, elements: list[Element], parent: str, shape: Tag, found: Children) -> None:
        for element in elements:
            tag = element.tag if element.tag in found else self._proper_tag(element, parent, shape)
            if tag is not None:
                found[tag].append(self._with_sound_attributes(element, tag))
            if element.children and tag != "value" and (tag is None or not SHAPES[tag].children):
                if not self.strict:
                    self._collect(element.children, parent, shape, found)
                elif tag is not None:
                    self._unknown_tag(element.children[0], tag, frozenset())

    def _proper_tag(self, element: Element, parent: str, shape: Tag) -> str | None:
        tag = _BY_LOWER_CASE.get(element.tag.lower())
        if tag in shape.children and not self.strict:
            return tag
        if tag in shape.children and element.tag.lower() in OLD_TAGS:
            self._old_spelling(element.at, element.tag)
            return tag
        self._unknown_tag(element, parent, shape.children)
        return None

    def _old_spelling(self, at: Position, spelling: str) -> None:
        message = f'{self.traits.title} does not know the old spelling "{spelling}".'
        hint = 'Replace "ttatch" with "ttach" throughout the file.'
        self.once("ttatch", at, "old-spelling", Impact.REFUSED, message, hint)

    def _unknown_tag(self, element: Element, parent: str, known: frozenset[str]) -> None:
        key = f"<{parent}><{element.tag}>"
        if key in self._reported:
            return
        homes = [f"<{tag}>" for tag, shape in SHAPES.items() if element.tag in shape.children]
        near = self._near(element.tag, known)
        if homes:
            hint = f"Move it into {spoken_list(homes, 'or')}."
        else:
            hint = f"Did you mean <{near}>?" if near else "Remove it."
        message = f"The engine skips <{element.tag}> inside <{parent}>."
        self.once(key, element.at, "unknown-element", Impact.IGNORED, message, hint)

    def _near(self, name: str, known: frozenset[str]) -> str | None:
        if (name, known) not in self._guesses and len(self._guesses) < _MAX_GUESSES:
            self._guesses[name, known] = next(iter(near_matches(name, sorted(known), 0.6)), None)
        return self._guesses.get((name, known))

    def _repeated(self, tag: str, elements: list[Element]) -> None:
        outcome = "" if self.strict else ", and the engine keeps only the last"
        message = f"<{tag}> is given again after line {elements[0].at.line}{outcome}."
        effect = Impact.REFUSED if self.strict else Impact.IGNORED
        self.findings.add(elements[1].at, "repeated-element", effect, message, f"Merge them into one <{tag}>.")

    def _with_sound_attributes(self, element: Element, tag: str) -> Element:
        """The element, mended where a slip would otherwise cause more findings."""
        shape = SHAPES[tag]
        if self.has_dtd and (shape.trimmed or shape.flags):
            element = _trimmed(element, shape)
        if not shape.attributes.issuperset(element.attributes):
            element = self._without_unknown_attributes(element, tag, shape)
        attributes = element.attributes
        for name in shape.required:
            if not attributes.get(name):
                may_be_empty = self.strict and (tag == "stepProperty" or name == "alliance")
                self.missing_attribute(element, tag, name, Impact.IGNORED if may_be_empty else Impact.REFUSED)
                attributes = attributes | {name: "1" if name in shape.numbers else UNNAMED}
                element = replace(element, attributes=attributes)
        for name in shape.numbers:
            value = attributes.get(name)
            if value is None or whole_number(value) is None:
                self._bad_number(element, tag, name, value)
        for name in shape.flags:
            value = attributes.get(name, "true")
            if value != "true" and value != "false":
                self._odd_flag(element, name, value)
        return element

    def missing_attribute(self, element: Element, tag: str, name: str, effect: Impact = Impact.REFUSED) -> None:
        self.findings.add(element.at, "missing-attribute", effect, f"<{tag}> has no {name}.", f'Add {name}="...".')

    def _without_unknown_attributes(self, element: Element, tag: str, shape: Tag) -> Element:
        attributes = {name: value for name, value in element.attributes.items() if name in shape.attributes}
        for name, value in element.attributes.items():
            if name in shape.attributes or name.startswith(("xmlns", "xsi:", "xml:")):
                continue
            if OLD_ATTRIBUTES.get(name) in shape.attributes:
                attributes.setdefault(OLD_ATTRIBUTES[name], value)
                if self.strict:
                    self._old_spelling(element.at, name)
                continue
            key = f"<{tag} {name}>"
            meant = self._near(name, shape.attributes.difference(attributes))
            hint = f"Did you mean {meant}?" if meant else "Remove it."
            if meant in shape.required:
                attributes[meant] = value
                message = f'<{tag}> has no {meant}, but has the unknown attribute "{name}".'
                self.findings.add(element.at, "missing-attribute", Impact.REFUSED, message, hint)
            else:
                message = f'The engine skips the attribute "{name}" of <{tag}>.'
                self.once(key, element.at, "unknown-attribute", Impact.IGNORED, message, hint)
        return replace(element, attributes=attributes)

    def _bad_number(self, element: Element, tag: str, name: str, value: str | None) -> None:
        if value is None:
            if self.strict and name not in _NUMBERS_THAT_MAY_BE_LEFT_OUT:
                self.missing_attribute(element, tag, name)
            elif name == "quantity":
                self.missing_attribute(element, tag, name, Impact.SUSPECT)
            return
        if self.strict and (name in ("min", "max") or (name in ("hitsTaken", "unitDamage") and not value.strip())):
            return
        message = f'{name} must be a whole number, not "{value}".'
        self.findings.add(element.at, "bad-attribute", Impact.REFUSED, message, "Write digits only, with no spaces.")

    def _odd_flag(self, element: Element, name: str, value: str) -> None:
        exact_case_only = self.strict and name not in ("water", "editable")
        if value.lower() == "false" or (value.lower() == "true" and not exact_case_only):
            return
        effect = Impact.IGNORED if self.strict else Impact.REFUSED
        message = f'{name} must be true or false, not "{value}".'
        self.findings.add(element.at, "bad-attribute", effect, message, f'Write {name}="true" or {name}="false".')


def _trimmed(element: Element, shape: Tag) -> Element:
    attributes = element.attributes
    padded = [name for name in shape.trimmed + shape.flags if " " in attributes.get(name, "")]
    if not padded:
        return element
    trimmed = attributes | {name: " ".join(filter(None, attributes[name].split(" "))) for name in padded}
    return replace(element, attributes=trimmed)
