"""The anywidget, and its conversation with the browser. It knows no game."""
