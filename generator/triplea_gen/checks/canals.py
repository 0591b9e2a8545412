"""A canal is declared on each of the two territories that it joins."""

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.prose import spoken_list


def check(subject: CheckedGame) -> None:
    canals: dict[str, dict[str, CheckedAttachment]] = {}
    for loaded in subject.every("CanalAttachment"):
        canals.setdefault(loaded.text("canalName"), {})[loaded.source.attach_to] = loaded
    # Each of these has been reported, and may be the missing end of another.
    nameless = len(canals.pop("", ()))
    lone = {name: next(iter(ends.values())) for name, ends in canals.items() if len(ends) == 1}
    by_attachment_name = {end.name: name for name, end in lone.items()}
    effect = Impact.REFUSED if subject.traits.validates_canals else Impact.IGNORED
    for name, ends in canals.items():
        last = list(ends.values())[-1]
        if len(ends) > 2:
            message = f'The canal "{name}" is declared on {spoken_list(ends)}.'
            hint = "A canal joins exactly two territories. Give each pair a canalName of its own."
            subject.add(
                last.at("canalName"),
                "canal-ends",
                effect if subject.traits.validates_canals else Impact.SUSPECT,
                message,
                hint,
            )
        elif lone.pop(name, None):
            namesake = by_attachment_name[last.name]
            twin = namesake if namesake in lone else subject.names.nearest(name, lone, 0.8)
            if twin:
                hint = f'Is it the same as "{twin}" at line {lone.pop(twin).at("canalName").line}?'
            elif nameless:
                nameless -= 1
                continue
            else:
                hint = "Add the same attachment to the territory at its other end."
            message = f'The canal "{name}" is declared on {last.target} only.'
            subject.add(last.at("canalName"), "canal-ends", effect, message, hint)
