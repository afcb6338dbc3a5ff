import pytest
import yaml

from tests.support.processes import MARKOV
from tests.support.scripts import UMBRELLA


@pytest.fixture(autouse=True)
def settings(tmp_path):
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(MARKOV))


def test_a_file_is_rehearsed_in_the_terminal(crosstalk, tmp_path):
    (tmp_path / "伞.txt").write_text(UMBRELLA, "gbk")
    said = "那您可得好好谢谢人家\n/hint\n这还能挡雨吗\n没听说过\n/1\n"
    done = crosstalk("rehearse", "伞.txt", "--as", "乙", "--pinyin", stdin=said)
    assert done.returncode == 0, done.stderr
    assert "甲：昨天下大雨，我跟邻居借了一把伞。\nzuó tiān" in done.stdout
    assert "第 4 句（提过词）乙：这还能挡雨吗？" in done.stdout
    assert done.stdout.endswith("该您了（4/6）\n")


@pytest.mark.parametrize(
    ("name", "why"), [("无.txt", "No such file"), ("config.yaml", "没读出对话")]
)
def test_a_file_that_cannot_be_used_is_an_error(crosstalk, name, why):
    done = crosstalk("rehearse", name)
    assert (done.returncode, done.stdout) == (1, "")
    assert why in done.stderr
