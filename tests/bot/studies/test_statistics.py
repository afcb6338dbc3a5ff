import pytest

from bot.studies.report.clusters import Sample, Score, standard_error
from bot.studies.report.findings import analyse, critical
from bot.studies.report.items import Item, Rating
from bot.studies.report.summary import verdict
from tests.bot.studies.simulated import Design, rates


def study(shows, raters, score):
    items = [
        Item(
            study="s",
            arm=arm,
            show=f"{arm}{show}",
            ratings=[Rating(rater=rater, **score(arm, show, rater)) for rater in range(raters)],
        )
        for arm in "ab"
        for show in range(shows)
    ]
    return analyse(items)[0]


@pytest.mark.parametrize(
    ("alpha", "freedom", "t"),
    [(0.05, 1, 12.706), (0.05, 2, 4.303), (0.05, 5, 2.571), (0.001, 30, 3.646), (0.05, 999, 1.962)],
)
def test_critical_values_match_the_tables(alpha, freedom, t):
    assert critical(alpha, freedom) == pytest.approx(t, abs=1e-3)


def test_repeating_oneself_adds_no_certainty():
    values = [0, 1, 3, 3, 5, 5]
    once = Sample([Score(f"r{n}", f"s{n}", value) for n, value in enumerate(values)])
    assert standard_error(once) == pytest.approx(0.8333, abs=1e-4)  # the textbook s / √n
    crossed = [(str(n), str(m), value) for n, value in enumerate(values) for m in range(20)]
    by_rater = Sample([Score(n, m, value) for n, m, value in crossed])
    by_show = Sample([Score(m, n, value) for n, m, value in crossed])
    assert standard_error(by_rater) == pytest.approx(standard_error(once))
    assert standard_error(by_show) == pytest.approx(standard_error(once))


def test_leniency_cancels_between_arms():
    findings = study(6, 5, lambda arm, show, rater: {"humour": rater + (arm == "a")})
    a, b = (arm.estimate("humour") for arm in findings.arms)
    assert a.low < b.value
    assert verdict(findings)[0].startswith("a scores higher than b on humour: +1.00")


def test_a_planted_difference_is_found():
    assert rates(Design(30, 30, 4), 40, lift=1)["planted"] >= 0.85


@pytest.mark.parametrize("apart", [False, True])
def test_a_false_difference_is_found_about_one_time_in_twenty(apart):
    found = rates(Design(20, 24, 4, apart=apart), 400)
    assert 0.02 <= found["quality alone"] <= 0.08
    assert 0.005 <= found["any"] <= 0.07
    assert 0.91 <= found["covered"] <= 0.98


@pytest.mark.parametrize(("shows", "raters"), [(4, 50), (50, 4), (3, 0)])
def test_too_few_raters_or_shows_give_no_interval(shows, raters):
    findings = study(shows, raters, lambda arm, *_: {"quality": 5 if arm == "a" else 0})
    assert findings.compared == []
    assert findings.arms[0].estimate("quality") is None
    assert verdict(findings)[0].startswith("Too few ratings to tell for a, b:")


@pytest.mark.parametrize(("scale", "top"), [("coherent", 1), ("risky", 1), ("humour", 5)])
@pytest.mark.parametrize("better", "ab")
def test_a_difference_stays_within_its_scale(scale, top, better):
    findings = study(5, 5, lambda arm, show, _: {scale: top * (arm == better and show > 0)})
    [gap] = findings.compared
    assert abs(gap.value) == pytest.approx(0.8 * top)
    assert max(-gap.low, gap.high) == top


def test_unanimity_is_not_certainty():
    findings = study(5, 5, lambda *_: {"quality": 3, "risky": 0})
    assert findings.arms[0].estimate("risky").high > 0.1
    assert findings.arms[0].estimate("quality").high > 3
    assert not any(gap.excludes_zero for gap in findings.compared)
