import os
import subprocess
import sys

import pytest
import yaml

IMPORTS = "import os, models, onnxruntime; from huggingface_hub import constants"


@pytest.fixture
def printed(root, tmp_path):
    """What an expression comes to for a new user."""
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "HF_", "XDG_"))}

    def printed(expression, **variables):
        return subprocess.check_output(
            [sys.executable, "-c", f"{IMPORTS}; print({expression})"],
            cwd=root,
            env=clean | variables | {"HOME": str(tmp_path)},
            text=True,
        )

    return printed


def test_telemetry_is_off_and_leaves_no_device_id(printed, tmp_path):
    assert printed("os.environ['ORT_DISABLE_TELEMETRY'], constants.HF_HUB_DISABLE_TELEMETRY") == (
        "1 True\n"
    )
    assert list(tmp_path.rglob("*")) == []


def test_xet_does_not_bypass_a_mirror(printed):
    assert printed("constants.HF_HUB_DISABLE_XET", HF_ENDPOINT="http://127.0.0.1:1") == "True\n"


def test_compose_passes_the_mirror_on(root):
    variables = yaml.safe_load((root / "compose.yaml").read_text())["services"]["bot"][
        "environment"
    ]
    assert variables["HF_ENDPOINT"] == "${HF_ENDPOINT:-https://huggingface.co}"
