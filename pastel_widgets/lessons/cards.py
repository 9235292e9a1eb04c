"""The coloured card that carries praise or a hint."""

from html import escape

from IPython.display import display

from ..scene.palette import LEMON, PLUM


def show_card(heading: str, message: str, color: str = LEMON, corner: str = "") -> None:
    card = (
        f'<div role="status" style="background:{color};color:{PLUM};padding:12px 16px;'
        'border-radius:14px;font-size:16px;line-height:1.4;max-width:40em;margin:6px 0">'
        f'<span style="float:right;margin-left:12px" aria-hidden="true">{corner}</span>'
        f"<b>{heading}</b> {escape(message)}</div>"
    )
    shown = {"text/html": card, "text/plain": f"{heading} {message}"}
    display(shown, raw=True)  # type: ignore[no-untyped-call]
