from pathlib import Path
from typing import Annotated

import typer


def command(
    name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make. The game is named after it.")],
    base: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="BASE",
            help="A shipped variant, a variant's path, any game XML, or installed:<map>/<game>. Without it, you get a "
            "tiny game on a board of its own.",
        ),
    ] = None,
) -> None:
    """Start a variant, with a rule test, editor completion and a release workflow.

    Example: triplea-gen new my-variant --from global-1940
    """
    from triplea_gen.commands.starter import start_variant

    start_variant(name, base)
    folder = f'"{name}"' if " " in str(name) else name
    print(f"Started {name / 'variant.yaml'}. Edit it, and then:")
    for step, purpose in (("preview", "see it"), ("test", "prove its rules"), ("install", "play it in TripleA")):
        print(f"  triplea-gen {step:7} {folder}   to {purpose}")
