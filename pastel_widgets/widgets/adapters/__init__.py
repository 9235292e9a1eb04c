"""All that touches ipycanvas, pythreejs and ipywebrtc, and the assets that they make."""
