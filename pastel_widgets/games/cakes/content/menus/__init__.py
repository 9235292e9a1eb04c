"""Each bakery's named recipes, from level 1 up, and its secret ones."""
