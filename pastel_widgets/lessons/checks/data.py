"""Lesson 7: data. The tables are pandas', and the chart is Matplotlib's."""

from numbers import Real
from statistics import mean
from typing import Any

from ..work import Work, need

_END = 600


def _finishes(rows: list[dict[str, Any]], bot: str = "") -> dict[int, int]:
    """Each seed's last income."""
    return {row["seed"]: row["income"] for row in rows if bot in ("", row["bot"])}


def highest(work: Work) -> str:
    answer, table = work["highest"], work["table"]
    need(not callable(answer), "Nearly! max needs brackets () after it.")
    need(isinstance(answer, Real), "That is more than one number. Pick a column, then use .max()")
    need(answer != table["coins"].max(), 'That is the most coins. Look in the "income" column.')
    need(answer == table["income"].max(), 'Pick the "income" column, and ask for its .max()')
    return f"{answer:,} coins a second, found among {len(table)} rows."


def finish(work: Work) -> str:
    rows = work["finish"]
    need(
        hasattr(rows, "columns"),
        "That is only the question, a column of True and False. Put it inside table[ ].",
    )
    need(len(rows), "There are no rows left. Compare with the number 600, with no quotes.")
    need(set(rows["seconds"]) == {_END}, "There are rows from other times. Ask for == 600.")
    need(len(rows) == sum(work["table"]["seconds"] == _END), "Keep the end of every game.")
    return f"{len(rows)} rows, one for each game. Did the same bot always get the same income?"


def averages(work: Work) -> str:
    answer, table = work["averages"], work["table"]
    need(getattr(answer, "ndim", 0) == 1, 'Pick one column, and end with ["income"].mean()')
    need(answer.index.name == "bot", 'Make a pile for each bot: groupby("bot")')
    need(answer.name == "income", 'Now pick the "income" column.')
    need(
        not answer.equals(table.groupby("bot")["income"].mean()),
        "That takes in the slow start of each game. Use finish from task 2, with only the ends.",
    )
    wanted = table[table["seconds"] == _END].groupby("bot")["income"].mean()
    need(answer.equals(wanted), "For the average of each pile, use .mean()")
    return f"The {answer.idxmax()} earns {answer.max() / answer.min():.0f} times as much."


def chart(work: Work) -> str:
    axes = work["chart"]
    need(getattr(axes, "containers", None), 'Ask for bars with kind="bar".')
    need(axes.get_title(), 'Give it a title that says what you found: title="..."')
    need(axes.get_ylabel(), 'What do the numbers mean? Add a ylabel: ylabel="..."')
    return "Anyone can see the answer at a glance."


def better_bot(work: Work) -> str:
    rows = work.get("mine", list)
    mine, theirs = _finishes(rows), _finishes(work["rows"], "spender")
    need(
        mine.keys() == theirs.keys() and rows[-1]["seconds"] == _END,
        "Make it a fair test: the same five seeds as the spender, and the same 600 seconds.",
    )
    ours, target = mean(mine.values()), mean(theirs.values())
    scores = f"Your bot averages {ours:,.0f} coins a second, and the spender {target:,.0f}."
    need(ours > target, f"{scores} Keep experimenting! Start from the spender's list.")
    return f"{scores} You have the data to prove it."


TASKS = (highest, finish, averages, chart, better_bot)
