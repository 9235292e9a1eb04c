"""Lesson 1: calls, arguments and variables."""

import ast

from ...games import PrincessGame
from ..work import Work, moves_made, need


def laugh(work: Work) -> str:
    work.need_call("laugh", "Add a line to make her laugh. It is just like the line above it.")
    made = {move.name for move in moves_made(work.get("game", PrincessGame))}
    need("laugh" in made, "She has not laughed yet. Start the line with game and a dot.")
    return "She is giggling, and your code did that."


def little_finger(work: Work) -> str:
    work.need_call("paint", "Use game.paint to paint a nail.")
    game = work.get("game", PrincessGame)
    painted = [move.args[0] for move in moves_made(game) if move.name == "paint"]
    need(
        4 in painted[-len(work.calls("paint")) :],
        "That is another finger. Count from 0 at your thumb: what number is your little finger?",
    )
    need(game.nails[4] == "green", f'That nail is {game.nails[4]}. Pick "green" before you paint.')
    return "Five fingers are numbered 0, 1, 2, 3 and 4."


def own_polish(work: Work) -> str:
    polish = work.get("my_polish", str).strip().lower()
    need(polish, "Write a colour between the quotes: pink, blue, purple, yellow or green.")
    arguments = [ast.unparse(each) for call in work.calls("pick_polish") for each in call.args]
    need("my_polish" in arguments, "Now put my_polish in pick_polish's brackets, with no quotes.")
    need(polish in work.get("game", PrincessGame).nails, "Now paint a nail with it.")
    return f"{polish.title()} suits her. Change the variable, and the nail changes too."


def earnings(work: Work) -> str:
    earned, gain = work.get("earned", int), work.get("after", int) - work.get("before", int)
    need(gain > 0, "Feed her in between the lines that make before and after.")
    need(earned != -gain, "So close! Try the sum the other way round.")
    need(earned == gain, "Take the coins that you had before away from the coins after.")
    need(work.has(ast.Sub), "That is the right number! Now let Python do the sum, with a minus.")
    return f"{gain} coins, and Python did the sum for you."


def ball(work: Work) -> str:
    game = work.get("game", PrincessGame)
    for nail, polish in enumerate(game.nails):
        need(polish, f"Nail {nail} is still bare. Pick a polish, and paint it.")
        first = game.nails.index(polish)
        need(first == nail, f"Nails {first} and {nail} are the same colour. Change one of them.")
    need(game.owns("tiara"), 'Lovely nails! Now buy the tiara: game.buy("tiara")')
    return "Rainbow nails and a golden tiara. Off to the ball!"


TASKS = (laugh, little_finger, own_polish, earnings, ball)
