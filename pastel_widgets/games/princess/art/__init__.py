"""The drawings of My Princess."""
