"""Finds the handler for a touch, among the nodes that are on screen."""

from collections.abc import Mapping

from ...scene import Field, Node, Tap, Timer, Upload
from .messages import Touch


def perform(touch: Touch, nodes: Mapping[str, Node]) -> None:
    """A touch on something that has gone, or that offers no such gesture, does nothing."""
    match touch.gesture, nodes.get(touch.node):
        case "tap", Node(tap=Tap(timed=True) as tap):
            tap.do(touch.seconds)
        case "tap", Node(tap=Tap() as tap):
            tap.do()
        case "text", Node(tap=Upload() as upload):
            upload.do(touch.text)
        case "text", Field() as field if len(touch.text) <= field.max_length:
            field.do(touch.text)
        case "timer", Timer() as timer:
            timer.do()
        case "catch", Node(catch=catch) if catch:
            catch.do(touch.seconds, touch.x)
        case "drop", Node() as target if (carried := nodes.get(touch.carried)) and carried.drag:
            drop = next((d for d in target.drops if d.kind in (carried.drag.kind, "*")), None)
            if drop and drop.do and target is not carried:
                drop.do(carried.drag.value)
