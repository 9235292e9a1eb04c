"""The cakes' 3D models, and the 2D art around them."""
