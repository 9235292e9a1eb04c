"""Lesson 2: loops and conditions."""

import ast

from ...engine import count
from ...games import PrincessGame
from ...games.princess.content import PRINCESSES
from ..work import Work, moves_made, need


def _game(work: Work) -> PrincessGame:
    need(work.calls("restore"), "Keep game.restore(beginning) as the first line, to start afresh.")
    return work.get("game", PrincessGame)


def _made(work: Work) -> list[str]:
    return [move.name for move in moves_made(_game(work))]


def five_plays(work: Work) -> str:
    need(work.has(ast.For, ast.While), "Start your loop like this: for turn in range(5):")
    work.need_call("play", "Put game.play() in your loop, pushed in by four spaces.")
    plays = _made(work).count("play")
    need(plays == 5, f"She played {count(plays, 'time')}. range(5) goes round five times.")
    return "Five games from two lines."


def five_nails(work: Work) -> str:
    bare = [nail for nail, polish in enumerate(_game(work).nails) if not polish]
    need(len(bare) < 4, "The variable nail changes each time round. Put it in the brackets.")
    need(not bare, f"Nail {max(bare, default=0)} is still bare. range(5) counts 0, 1, 2, 3, 4.")
    need(work.has(ast.For, ast.While), "They are all painted! Now do it with a loop.")
    return "One loop, five nails."


def luna(work: Work) -> str:
    game = _game(work)
    need(work.has(ast.While), "Start a loop like this: while game.coins < 80:")
    if not game.owns("luna"):
        need(game.coins < 80, 'You have enough coins! Call game.buy("luna") after the loop.')
    need(game.owns("luna"), f"You have {game.coins} coins. Loop while game.coins is less than 80.")
    return "Welcome to the castle, Luna!"


def choice(work: Work) -> str:
    need(work.has(ast.If, ast.IfExp), "Inside the loop, ask: if game.care < 100:")
    made = _made(work)
    need(len(made) == 10, f"She did {count(len(made), 'thing')} in ten turns. Add an else: part.")
    need("feed" in made, "She never got fed. Is your < pointing the right way?")
    need("play" in made, "She never got to play. Care stops at 100, so ask if it is less than 100.")
    need(made == ["feed"] * 5 + ["play"] * 5, "Feed her until her care is 100, and only then play.")
    return "Five meals, then five games. Your code chose by itself."


def full_castle(work: Work) -> str:
    game = _game(work)
    work.need_call("buy", "Inside the for loop, save up with a while loop. Then game.buy(name).")
    for name, princess in PRINCESSES.items():
        need(game.owns(name), f"{princess.title} is not here yet. Buy inside the for loop.")
    return f"All four princesses! By hand, that is {len(_made(work))} taps."


TASKS = (five_plays, five_nails, luna, choice, full_castle)
