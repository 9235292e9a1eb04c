import pytest
from ipywidgets.widgets import widget


@pytest.fixture(autouse=True)
def open_widgets():
    """Returns a function that lists the widgets made during the test and still open."""
    before = set(widget._instances)

    def made():
        return [each for key, each in widget._instances.items() if key not in before]

    yield made
    for each in made():
        each.close()


@pytest.fixture
def clock(monkeypatch):
    """The wall clock, as a one-item list to move by hand."""
    now = [1_000_000.0]
    monkeypatch.setattr("time.time", lambda: now[0])
    return now
