"""Each lesson's `TASKS`, in order. A check gives praise, or raises `NotYet` with a hint."""
