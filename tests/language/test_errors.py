# ruff: noqa: E501

import pytest

from triplea_gen.language.declare import DECLARING

RULE = "rules:\n  R:\n    who: Red\n    at: {after: place}\n"

# The lines, then the first error's line and code, and words of its message or hint.
CASES = {
    "near miss": ("setup: {Red: {Rubby: 1 inf}}", 3, "unknown-name", "did you mean Ruby"),
    "unit slip": ("setup: {Red: {Ruby: 1 infantri}}", 3, "unknown-name", "did you mean infantry"),
    "slip in a declaring key": ("territories: {Rusty: {value: 3}}", 3, "unknown-name", "did you mean Rust"),
    "change to no unit": ("units: {zeppelin: {cost: 3}}", 3, "unknown-name", "new: true"),
    "two meanings": (
        "units: {Armor: {like: armour}}\nsetup: {Red: {Ruby: 1 tank}}", 4, "ambiguous-name", "Armor or armour"),
    "a list of names alone": ("resources: [oil]", 3, "bad-value", "from a name to a resource"),
    "a player called Neutral": ("players: {Neutral: {side: West}}", 3, "name-clash", "call this one Neutrals"),
    "a territory called each": ("territories: {each: {sea: true}}", 3, "name-clash", "a word of its own"),
    "a unit called All": ("units: {All: {attack: 4}}", 3, "name-clash", "a word of its own"),
    "a player called any": ("players: {any: {side: West}}", 3, "name-clash", "a word of its own"),
    "space before a name": ("players: {' Green': {side: West}}", 3, "bad-value", "stray space"),
    "space after a name": ("resources: {'oil ': {}}", 3, "bad-value", "stray space"),
    "two spaces in a name": ("units: {big  gun: {attack: 4}}", 3, "bad-value", "stray space"),
    "unknown section": ("setups: {}", 3, "unknown-key", "did you mean setup"),
    "repeated key": ("dice: 6\ndice: 8", 4, "repeated-key", "line 3"),
    "one place twice": ("setup:\n  Red:\n    Ruby: 1 inf\n    Redburg: 1 tank", 6, "repeated-key", "is Ruby"),
    "comma in braces": ("setup: {Red: {Ruby: 1 inf, 1 tank}}", 3, "missing-value", "in quotes"),
    "key with no value": ("players:\n  Red:\n    money:", 5, "missing-value", "whole number"),
    "plus inside a line": ("setup:\n  Red:\n    Ruby: 1 inf, +1 tank", 5, "bad-value", "adds the whole line"),
    "not a number": ("players: {Red: {money: lots}}", 3, "bad-value", "whole number"),
    "removal of nothing": ("remove: {objectives: [Red]}", 3, "nothing-removed", "Pink"),
    "label never resolved": ("remove: {objectives: {Pink: [HOME]}}", 3, "nothing-removed", "Home"),
    "no subject": ("rules: {R: {when: {controls: Ruby}, do: {win: Red}}}", 3, "missing-key", "add `who`"),
    "no such step": ("rules: {R: {at: {after: plaice}, do: {win: Red}}}", 3, "unknown-name", "did you mean place"),
    "no turn any more": (
        "turns: {order: [Blue, Pink]}\n" + RULE + "    do: {pay: 1}", 7, "stranded", "Red has no 'place'"),
    "asks too much": (RULE + "    when: {controls: {at_least: 3, of: Border}}\n    do: {pay: 1}", 7, "bad-value", "only 2"),
    "impossible odds": (RULE + "    do: {chance: 7 in 6, pay: 1}", 7, "bad-value", "at most M"),
    "nothing to do": (RULE, 5, "missing-key", "add `do`"),
    "labels that collide": (
        "objectives: {Red: {A b: {pays: 1}, A-b: {pays: 2}}}", 3, "name-clash", "objectiveAttachment_Red_A_b"),
    "region in itself": ("regions: {A: [B], B: [A]}", 3, "cycle", "by way of itself"),
    "condition in itself": ("conditions: {A: {is: A}}\nobjectives: {Red: {O: {pays: 1, when: {is: A}}}}", 3, "cycle", "itself"),
    "slip on a board of positions": (
        "board: {positions_only: true, dots: {Rubby: [99, 99]}}", 3, "unknown-name", "did you mean Ruby"),
    "ship on land": ("setup: {Red: {Ruby: 1 cruiser}}", 3, "bad-value", "in a sea zone"),
    "two turns": ("turns: {order: [Red, Pink, Blue, Red]}", 3, "repeated-key", "twice"),
    "a rule on a unit that cannot be read": (
        "units: {armour: 5}\n" + RULE + "    when: {has_units: {of: armour}}\n    do: {pay: 1}", 3, "bad-value", "a unit"),
    "missing include": ("include: [./gone.yaml]", 3, "missing-file", "gone.yaml"),
    "later format": ("format: 2", 3, "bad-value", "upgrade"),
    "id outside its letters": ("id: ../x", 3, "bad-value", "a-z"),
    "folder outside the output": ("map: ../x", 3, "bad-value", "another `map`"),
    "device name": ("id: con", 3, "bad-value", "another `id`"),
    "indented first row": ("board:\n  hexes:\n    grid: |\n       a a\n      a a", 7, "yaml-syntax", "write |2"),
    "unquoted colon": ("summary: a: b", 3, "yaml-syntax", "in quotes"),
    "tag": ("summary: !!python/object/apply:os.getcwd []", 3, "yaml-syntax", "in quotes"),
    "raw fault at its own line": ("units:\n  armour:\n    options: {canBlits: true}", 5, None, "canBlitz"),
    "too many repeats": (RULE + "    for_each: {a: 1 to 999, b: 1 to 999}\n    do: {pay: 1}", 7, "limit", "50,000"),
    "too deep": ("summary: " + "[" * 99 + "]" * 99, 3, "limit", "nested"),
    "too many conditions": (RULE + "    when: {has_units: {at_least: 90000}}\n    do: {pay: 1}", 5, "limit", "simple tests"),
    "aliases that multiply": (
        "notes:\n  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        None, "limit", "values"),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_bad_input_is_reported_at_its_line_with_a_way_to_mend_it(errors_of, case):
    text, line, code, words = CASES[case]
    errors = errors_of(text)
    told = [error for error in errors if code in (None, error.code) and words in f"{error.message} {error.hint}"]
    assert told, errors
    assert told[0].at.file.endswith("variant.yaml")
    assert line in (None, told[0].at.line)


@pytest.mark.parametrize("blank", ["''", "' '"])
@pytest.mark.parametrize("path", DECLARING, ids=" ".join)
def test_nothing_can_be_declared_with_a_blank_name(errors_of, path, blank):
    errors = errors_of(": {".join([*path, blank]) + ": {new: true}" + "}" * len(path))
    assert (3, "this name is blank") in [(error.at.line, error.message) for error in errors]


@pytest.mark.parametrize("text", ["players: {Red: {side: ' '}}", "players: {'': {side: West}}"])
def test_a_blank_name_is_one_error(errors_of, text):
    assert [(error.at.line, error.message) for error in errors_of(text)] == [(3, "this name is blank")]


def test_one_run_reports_every_error_once(errors_of):
    errors = errors_of(
        """
        players: {Red: {money: lots}}
        setup:
          Red:
            Rubby: 1 inf
            Rust: 2 inf, 1 tnak
        objectives: {Blue: {O: {pays: 1, when: {controls: Nowhere}}}}
        rules:
          R:
            at: {after: plaice}
            when: {controls: Ruby}
            do: {pay: 1}
        """
    )
    assert [(error.at.line, error.at.column) for error in errors] == [
        (3, 24), (6, 5), (7, 20), (8, 51), (11, 17), (12, 22), (13, 15)
    ]  # fmt: skip


def test_a_cycle_of_bases_names_both_files(errors_of):
    (error,) = errors_of("name: A\nextends: ./other.yaml", base=None, other_yaml="name: B\nextends: ./variant.yaml")
    assert error.code == "cycle"
    assert error.at.file.endswith("other.yaml")
    assert "variant.yaml:2" in error.message


def test_a_name_that_would_lose_letters_needs_an_id(compile_yaml, errors_of):
    from fixtures.language import WORKSHOP

    variant = f"name: Война 1941\nextends: '{WORKSHOP / 'world.yaml'}'\n"
    assert "add an `id`" in errors_of(variant, base=None)[0].hint
    assert compile_yaml(variant + "id: war", base=None).game.name == "Война 1941"
