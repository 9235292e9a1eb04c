"""The rules of Merge Cakes."""
