"""The stage's side of photos, snapshots and clips."""
