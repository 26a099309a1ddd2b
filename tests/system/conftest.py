"""Points the tests at the build in $CREDENCE_BUILD, or else in build/."""

import os

import pytest
from harness import BUILD, EXAMPLES, credence


def pytest_configure():
    os.environ["PATH"] = f"{BUILD / 'tools'}:{os.environ['PATH']}"
    os.environ["GST_PLUGIN_PATH"] = str(BUILD / "plugin")
    os.environ["GST_REGISTRY"] = str(BUILD / "registry.bin")


@pytest.fixture(scope="session")
def zip_model(tmp_path_factory):
    """The default model for the example ZIP log."""
    model = tmp_path_factory.mktemp("model") / "zip.model"
    credence("train", EXAMPLES / "logs/zip.train.jsonl.gz", "--output", model)
    return model
