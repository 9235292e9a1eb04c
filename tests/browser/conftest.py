from contextlib import ExitStack

import pytest

from .session import playground


@pytest.fixture(scope="package")
def ground():
    # Not for the whole session: while Playwright runs, its event loop is in other tests' way.
    with playground() as made:
        yield made


@pytest.fixture
def browser(ground):
    return ground.browser


@pytest.fixture
def play(ground):
    """Opens notebooks as `Playground.open` does. An error in a console or a log fails the test."""
    with ExitStack() as cleanup:
        strict = []

        def open_notebook(*cells, faults=False, **options):
            session = cleanup.enter_context(ground.open(*cells, **options))
            if not faults:
                strict.append(session)
            return session

        yield open_notebook
        assert [problem for session in strict for problem in session.problems] == []
