import pytest

from tests.support.table import Table


@pytest.fixture
def table(markov_dispatcher):
    return Table(markov_dispatcher)


@pytest.fixture
def group(markov_dispatcher):
    return Table(markov_dispatcher, group=True)
