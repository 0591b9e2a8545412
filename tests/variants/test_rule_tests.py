import pytest

from fixtures.language import WORKSHOP
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.data import VARIANTS

SHIPPED = sorted(file.parent for file in VARIANTS.glob("*/variant.yaml"))


@pytest.mark.parametrize("variant", SHIPPED, ids=lambda folder: folder.name)
def test_a_shipped_variant_plays_by_its_rules_with_full_coverage(cli, installation, variant):
    result = cli("test", variant, "--require-coverage", "--jobs", 1)
    assert result.returncode == 0, result.stdout + result.stderr


def test_each_construct_of_the_language_works_in_the_engine(cli, installation):
    result = cli("test", WORKSHOP)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("variant", SHIPPED, ids=lambda folder: folder.name)
def test_a_shipped_variant_has_no_raw_trigger_and_no_warning(variant):
    compiled = compile_variant(variant)
    raw = compiled.scope.variant.attachments.players
    assert [name for own in raw.values() for name in own if name.startswith("trigger")] == []
    assert compiled.warnings == []
    assert compiled.engine == "1.9"
