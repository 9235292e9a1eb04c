"""The `pastel-widgets` command, and the Voilà app that it serves."""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": f"{__name__}.extension"}]
