"""The ipywebrtc adapter. It is imported on first use, in Python and so in the browser too.

None of ipywebrtc's recorders is made here: they send what they record to the kernel, and write
it to whatever file the browser names.
"""

from ipywebrtc import CameraStream, WidgetStream
from ipywidgets import DOMWidget


def open_camera(stage: DOMWidget, selfie: bool) -> CameraStream:
    """A new widget each time, since one that has been refused stays refused."""
    video = {"facingMode": "user" if selfie else "environment", "width": 1280, "height": 720}
    return CameraStream(constraints={"audio": False, "video": video}, layout=stage.layout)


def stream_of(stage: DOMWidget) -> WidgetStream:
    return WidgetStream(widget=stage)
