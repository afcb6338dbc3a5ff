"""`./run`, on a copy, with stand-ins for Python, pip and uname."""

import shutil
import subprocess

import pytest

TOOLS = ("bash", "cat", "cksum", "cp", "dirname", "mkdir", "rm", "sed", "tee")
PYTHON = """#!/usr/bin/env bash
case $* in
  *platform*) echo "{identity}" ;;
  "-m venv --clear "*)
    rm -rf "$4"; mkdir -p "$4/bin"
    cp "$0" "$4/bin/python"; cp "$PIP" "$4/bin" ;;
esac
"""
PIP = """#!/usr/bin/env bash
wanted=${!#}
echo "$wanted" >>"$LOG"
site=$(dirname "$0")/../lib/python3/site-packages
case $wanted in
  torch=*) rm -rf "$site"; mkdir -p "$site/torch-${wanted##*=}.dist-info" ;;
esac
"""


class Machine:
    def __init__(self, root, folder):
        self.checkout, self.bin, self.log = folder / "a checkout", folder / "bin", folder / "log"
        self.checkout.mkdir()
        self.bin.mkdir()
        for name in ("run", "pyproject.toml", "constraints.txt"):
            shutil.copy(root / name, self.checkout)
        for tool in TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.program("pip", PIP)
        self.system("Linux", "x86_64")

    def program(self, name, text):
        (self.bin / name).write_text(text)
        (self.bin / name).chmod(0o755)

    def system(self, name, processor):
        self.identity = f"{name} {processor}"
        self.program("uname", f"#!/usr/bin/env bash\necho {name} ${{1:+{processor}}}\n")

    def python(self, name, version):
        self.program(name, PYTHON.format(identity=f"{version} {self.identity}"))

    @property
    def venv_python(self):
        return self.checkout / ".venv" / "bin" / "python"

    def setup(self, *arguments, **variables):
        """The result, and what each call of pip asked for."""
        self.log.write_text("")
        variables |= {"PATH": self.bin, "LOG": self.log, "PIP": self.bin / "pip"}
        result = subprocess.run(
            [self.checkout / "run", "setup", *arguments],
            env=variables,
            capture_output=True,
            text=True,
        )
        return result, self.log.read_text().replace(str(self.checkout), ".").splitlines()


@pytest.fixture
def machine(root, tmp_path):
    return Machine(root, tmp_path)


@pytest.mark.parametrize("default", ["3.15.0", "3.10.4"])
def test_a_python_with_a_wheel_is_chosen(machine, default):
    machine.python("python3", default)
    machine.python("python3.12", "3.12.1")
    assert machine.setup()[1] == ["."]
    assert "3.12.1" in machine.venv_python.read_text()
    assert machine.setup()[1] == []


@pytest.mark.parametrize(
    ("system", "version", "cause"),
    [("Linux", "3.15.0", "Python 3.11 to 3.14"), ("Darwin", "3.12.1", "Intel Mac")],
)
def test_one_sentence_says_why_no_python_will_do(machine, system, version, cause):
    machine.system(system, "x86_64")
    machine.python("python3", version)
    result, installed = machine.setup()
    [sentence] = result.stderr.splitlines()
    assert cause in sentence
    assert (result.returncode, installed, machine.venv_python.exists()) == (1, [], False)


@pytest.mark.parametrize("fault", ["too new a Python", "its Python is gone"])
def test_a_broken_venv_is_replaced(machine, fault):
    machine.python("python3", "3.12.1")
    machine.setup()
    if fault == "its Python is gone":
        machine.venv_python.unlink()
    else:
        machine.venv_python.write_text(PYTHON.format(identity="3.15.0 Linux x86_64"))
        (machine.checkout / ".venv" / "installed-serve").unlink()
    assert machine.setup()[1] == ["."]
    assert "3.12.1" in machine.venv_python.read_text()


def test_the_gpu_build_replaces_the_cpu_build_and_stays(machine):
    machine.python("python3", "3.12.1")
    torch, package = machine.setup("train")[1]
    assert (torch.endswith("+cpu"), package) == (True, ".[train]")
    assert machine.setup("train", CROSSTALK_GPU="0")[1] == []
    gpu_torch = torch.replace("==", "===").removesuffix("+cpu")
    assert machine.setup("train", CROSSTALK_GPU="1")[1] == [gpu_torch]
    assert machine.setup("train", CROSSTALK_GPU="1")[1] == []
    assert machine.setup("dev")[1] == [".[train,voice,dev]"]
