"""Fill the game model from a parsed document."""

from triplea_gen.diagnostics.findings import Findings, Impact, Position
from triplea_gen.diagnostics.limits.game_xml import MAX_LISTED, PastLimit
from triplea_gen.formats.xmlread.document import Document, Element, report_limit
from triplea_gen.formats.xmlread.properties import read_property, report_untyped_flags
from triplea_gen.formats.xmlread.structure import Children, Structure
from triplea_gen.formats.xmlread.variables import CannotExpand, Variables
from triplea_gen.game import model
from triplea_gen.game.engines import first_later, traits
from triplea_gen.game.model import Game
from triplea_gen.game.values import whole_number


def assemble(document: Document, findings: Findings) -> Game | None:
    """The game that `findings.engine` finds in the document."""
    root = document.root
    if root.tag.lower() != "game" and not any(child.tag.lower() == "gameplay" for child in root.children):
        message = f"This is not a game file: it starts with <{root.tag}>, not <game>."
        findings.add(root.at, "not-a-game", Impact.REFUSED, message, "Keep other XML files out of the games folder.")
        return None
    if document.trailing_fault:
        stops_early = not traits(findings.engine).reads_past_root and root.tag.lower() == "game"
        effect = Impact.IGNORED if stops_early else Impact.REFUSED
        message = f"There is more after </{root.tag}>."
        findings.add(document.trailing_fault, "malformed-xml", effect, message, "Remove it, or move it inside.")
    assembler = _Assembler(document, findings)
    try:
        return assembler.read()
    except CannotExpand:
        return None
    except PastLimit as limit:
        report_limit(findings, assembler.expanding, limit)
        return None


def _number(element: Element, name: str, default: int = 0) -> int:
    """A number that is spelt wrongly has been reported, and reads as 1 so that nothing more is said of it."""
    text = element.attributes.get(name)
    if text is None:
        return default
    number = whole_number(text)
    return number if number is not None else int(name in ("quantity", "value", "maxRunCount"))


def _flag(element: Element, name: str) -> bool:
    """A flag that is spelt wrongly has been reported, and reads as what it seems to mean."""
    return element.attributes.get(name, "").strip().lower().startswith(("t", "y", "1"))


def _names(elements: list[Element]) -> list[model.Named]:
    return [model.Named(each.attributes["name"], at=each.at) for each in elements]


def _optional(element: Element, name: str) -> str | None:
    value = element.attributes.get(name, "")
    return value if value.strip() else None


class _Assembler:
    def __init__(self, document: Document, findings: Findings) -> None:
        self.root = document.root
        self.findings = findings
        self.structure = Structure(document, findings)
        self.game = Game("", at=self.root.at)
        self.expanding = self.root.at

    def read(self) -> Game | None:
        sections = self.structure.children(self.root, "game")
        play = self.structure.each(sections["gamePlay"], "gamePlay")
        missing = [tag for tag in ("map", "playerList", "gamePlay") if not sections[tag]]
        if sections["gamePlay"] and not play["sequence"]:
            missing.append("sequence")
        if missing:
            self._missing(*missing)
            return None
        if not sections["attachmentList"] and (self.structure.traits.needs_attachment_list or sections["unitList"]):
            self._missing("attachmentList")
            return None
        self._header(sections)
        self._declarations(sections)
        self._play(play)
        self._production(self._section(sections, "production"))
        self._technology(self._section(sections, "technology"))
        self.game.declares_technology = bool(sections["technology"])
        self._attachments(sections)
        self._start(self._section(sections, "initialize"))
        elements = self._section(sections, "propertyList")["property"]
        self.game.properties = [found for each in elements if (found := read_property(each, self.structure))]
        if self.structure.traits.types_properties_by_tag:
            report_untyped_flags(self.game, self.structure)
        return self.game

    def _section(self, sections: Children, tag: str) -> Children:
        return self.structure.each(sections[tag], tag)

    def _missing(self, *tags: str) -> None:
        message = f"The game has no {', no '.join(f'<{tag}>' for tag in tags)}."
        hint = "Add it: the engine does not load a game without it." if len(tags) == 1 else "Every game needs them."
        self.findings.add(self.root.at, "missing-element", Impact.REFUSED, message, hint)

    def _header(self, sections: Children) -> None:
        game, engine = self.game, self.structure.traits
        for info in sections["info"][-1:]:
            game.at = info.at
            game.name = info.attributes.get("name", "")
            game.version = info.attributes.get("version") or game.version
            if engine.needs_info and not info.attributes.get("version"):
                self.structure.missing_attribute(info, "info", "version")
        if engine.needs_info and not sections["info"]:
            self._missing("info")
        for triplea in sections["triplea"][-1:]:
            game.minimum_engine = _optional(triplea, "minimumVersion")
            if engine.needs_info and not triplea.attributes.get("minimumVersion"):
                self.structure.missing_attribute(triplea, "triplea", "minimumVersion")
        for dice in sections["diceSides"][-1:]:
            game.dice_sides = _number(dice, "value")
        if engine.needs_loader and not sections["loader"]:
            self._missing("loader")
        for loader in sections["loader"] if engine.needs_loader else ():
            if loader.attributes.get("javaClass") != model.LOADER:
                message = f'{engine.title} has no loader "{loader.attributes.get("javaClass", "")}".'
                self.findings.add(loader.at, "unknown-class", Impact.REFUSED, message, f'Write "{model.LOADER}".')

    def _declarations(self, sections: Children) -> None:
        game = self.game
        board = self._section(sections, "map")
        game.territories = [
            model.Territory(each.attributes["name"], _flag(each, "water"), at=each.at) for each in board["territory"]
        ]
        game.connections = [
            model.Connection(each.attributes["t1"], each.attributes["t2"], at=each.at) for each in board["connection"]
        ]
        game.resources = [
            model.Resource(each.attributes["name"], each.attributes.get("isDisplayedFor") or None, at=each.at)
            for each in self._section(sections, "resourceList")["resource"]
        ]
        players = self._section(sections, "playerList")
        game.players = [
            model.Player(
                each.attributes["name"],
                _flag(each, "optional"),
                _flag(each, "canBeDisabled"),
                _optional(each, "defaultType"),
                _flag(each, "isHidden"),
                at=each.at,
            )
            for each in players["player"]
        ]
        game.alliances = [
            model.Alliance(each.attributes["player"], each.attributes.get("alliance", ""), at=each.at)
            for each in players["alliance"]
        ]
        game.units = _names(self._section(sections, "unitList")["unit"])
        game.relationship_types = _names(self._section(sections, "relationshipTypes")["relationshipType"])
        game.territory_effects = _names(self._section(sections, "territoryEffectList")["territoryEffect"])

    def _play(self, play: Children) -> None:
        self.game.delegates = [
            model.Delegate(
                each.attributes.get("name", ""),
                self._class_name(each.attributes["javaClass"], model.DELEGATE_PACKAGE),
                each.attributes.get("display") or None,
                at=each.at,
            )
            for each in play["delegate"]
        ]
        self.game.steps = [
            model.Step(
                each.attributes.get("name", ""),
                each.attributes["delegate"],
                _optional(each, "player"),
                _number(each, "maxRunCount") if "maxRunCount" in each.attributes else None,
                _optional(each, "display"),
                self._options(each, "step", "stepProperty"),
                at=each.at,
            )
            for each in self._section(play, "sequence")["step"]
        ]
        for offset in play["offset"][-1:]:
            self.game.round_offset = _number(offset, "round")

    def _class_name(self, written: str, package: str) -> str:
        """From 2.5 on, a delegate's package may be left out, and an attachment's is not read at all."""
        if self.structure.traits.needs_full_class_names:
            return written
        if package == model.ATTACHMENT_PACKAGE:
            return package + written.rpartition(".")[2]
        return written if "." in written else package + written

    def _options(self, parent: Element, parent_tag: str, tag: str) -> list[model.Option]:
        return [
            model.Option(
                (attributes := each.attributes).get("name", ""),
                attributes.get("value", ""),
                attributes.get("count") or None,
                at=each.at,
            )
            for each in self.structure.children(parent, parent_tag)[tag]
        ]

    def _production(self, production: Children) -> None:
        game = self.game
        game.production_rules = [self._rule(each, "productionRule") for each in production["productionRule"]]
        game.repair_rules = [self._rule(each, "repairRule") for each in production["repairRule"]]
        game.production_frontiers = self._frontiers(production, "productionFrontier", "frontierRules")
        game.repair_frontiers = self._frontiers(production, "repairFrontier", "repairRules")
        game.player_production, game.player_repair = (
            [
                model.PlayerFrontier(each.attributes["player"], each.attributes["frontier"], at=each.at)
                for each in production[tag]
            ]
            for tag in ("playerProduction", "playerRepair")
        )

    def _rule(self, element: Element, tag: str) -> model.BuyingRule:
        children = self.structure.children(element, tag)
        costs, results = (
            [model.Amount(each.attributes[name], _number(each, "quantity"), at=each.at) for each in children[child]]
            for child, name in (("cost", "resource"), ("result", "resourceOrUnit"))
        )
        return model.BuyingRule(element.attributes["name"], costs, results, at=element.at)

    def _frontiers(self, production: Children, tag: str, entry: str) -> list[model.Frontier]:
        return [
            model.Frontier(each.attributes["name"], _names(self.structure.children(each, tag)[entry]), at=each.at)
            for each in production[tag]
        ]

    def _technology(self, technology: Children) -> None:
        self.game.technologies = [
            model.Technology(each.attributes["name"], _optional(each, "tech"), at=each.at)
            for each in self._section(technology, "technologies")["techname"]
        ]
        for element in technology["playerTech"]:
            categories = [
                model.TechCategory(
                    each.attributes.get("name", ""),
                    _names(self.structure.children(each, "category")["tech"]),
                    at=each.at,
                )
                for each in self.structure.children(element, "playerTech")["category"]
            ]
            self.game.player_techs.append(model.PlayerTech(element.attributes["player"], categories, at=element.at))

    def _attachments(self, sections: Children) -> None:
        variables = Variables(self.findings)
        for variable in self._section(sections, "variableList")["variable"]:
            self.expanding = variable.at
            elements = self.structure.children(variable, "variable")["element"]
            variables.define(
                variable.attributes.get("name", ""), [each.attributes.get("name", "") for each in elements]
            )
        for element in self._section(sections, "attachmentList")["attachment"]:
            self.expanding = element.at
            attributes = element.attributes
            if self.structure.strict and not self.structure.has_dtd and "type" not in attributes:
                self.structure.missing_attribute(element, "attachment", "type")
            template = model.Attachment(
                attributes["name"],
                attributes["attachTo"],
                self._class_name(attributes["javaClass"], model.ATTACHMENT_PACKAGE),
                attributes.get("type") or "unitType",
                self._options(element, "attachment", "option"),
                at=element.at,
            )
            self.game.attachments += variables.expand(template, attributes.get("foreach", ""))
        if sum([each.text.count(":") for one in self.game.attachments for each in one.options]) > MAX_LISTED:
            raise PastLimit(f"{MAX_LISTED:,} items in the lists of options")
        if self.structure.traits.renames_old_spellings:
            for attachment in self.game.attachments:
                attachment.name = attachment.name.replace("ttatchment", "ttachment")
        if variables.first_use and not self.structure.traits.expands_variables:
            self._no_variables(variables.first_use.at)

    def _no_variables(self, at: Position) -> None:
        message = f"{self.structure.traits.title} has no variables and no foreach."
        later = first_later(self.findings.engine, lambda each: traits(each).expands_variables)
        self.findings.add(
            at, "needs-newer-engine", Impact.REFUSED, message, f"Write the lists out, or require {later}."
        )

    def _start(self, start: Children) -> None:
        game = self.game
        game.owners = [
            model.Owner(each.attributes["territory"], each.attributes["owner"], at=each.at)
            for each in self._section(start, "ownerInitialize")["territoryOwner"]
        ]
        units = self._section(start, "unitInitialize")
        game.placements = [
            model.Placement(
                each.attributes["unitType"],
                each.attributes["territory"],
                _number(each, "quantity"),
                _optional(each, "owner"),
                _number(each, "hitsTaken"),
                _number(each, "unitDamage"),
                at=each.at,
            )
            for each in units["unitPlacement"]
        ]
        given = self._section(start, "resourceInitialize")["resourceGiven"]
        game.held_units, game.given_resources = (
            [
                model.Holding(each.attributes["player"], each.attributes[name], _number(each, "quantity"), at=each.at)
                for each in elements
            ]
            for elements, name in ((units["heldUnits"], "unitType"), (given, "resource"))
        )
        game.relationships = [
            model.Relationship(
                each.attributes["player1"],
                each.attributes["player2"],
                each.attributes["type"],
                _number(each, "roundValue"),
                at=each.at,
            )
            for each in self._section(start, "relationshipInitialize")["relationship"]
        ]
