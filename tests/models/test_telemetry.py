import os
import subprocess
import sys

PROGRAM = """
import os, models, onnxruntime
from huggingface_hub import constants
print(os.environ["ORT_DISABLE_TELEMETRY"], constants.HF_HUB_DISABLE_TELEMETRY)
"""


def test_telemetry_is_off_and_leaves_no_device_id(root, tmp_path):
    variables = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "HF_", "XDG_"))}
    printed = subprocess.check_output(
        [sys.executable, "-c", PROGRAM],
        cwd=root,
        env=variables | {"HOME": str(tmp_path)},
        text=True,
    )
    assert printed == "1 True\n"
    assert list(tmp_path.rglob("*")) == []
