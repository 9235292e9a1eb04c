"""A Python kernel for each visitor: how one starts, what runs in it, and when it ends."""
