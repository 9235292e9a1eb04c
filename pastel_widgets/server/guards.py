"""Closes two doors that the widget libraries leave open to a browser."""

import comm
from ipywebrtc.webrtc import Recorder
from ipywidgets import register_comm_target


def lock_widgets() -> None:
    """From now on, a browser can make no widget in this kernel, and no recorder saves a file."""
    register_comm_target()  # A page still reads the widgets that exist, through the control comm.
    del comm.get_comm_manager().targets["jupyter.widget"]
    Recorder.autosave.tag(sync=None)
    Recorder.filename.tag(sync=None)
