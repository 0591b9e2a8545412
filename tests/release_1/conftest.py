import pytest


@pytest.fixture
def engine_flags(installation):
    """The frozen program's only link to the rest of the suite, so that it knows nothing of our internals."""
    java_home = installation.jvm.parents[2]
    return ["--triplea", str(installation.jar), "--java", str(java_home)]
