"""Every sound and tune, rendered offline by the real synthesiser."""

import pytest

JUKEBOX = """
import gc
from pastel_widgets.games import PrincessGame
from pastel_widgets.scene import *
from pastel_widgets.widgets.lineup import built_in
built_in()
gc.unfreeze()
sounds = sorted({each for each in gc.get_objects() if isinstance(each, Sound)}, key=repr)
tunes = [each for each in sounds if each.score.seconds > 8]

class Jukebox(View):
    track = None
    def scene(self):
        music = self.track if self.track in tunes else None
        return Scene([Button("Start", lambda: None), Text(repr(self.track))], music=music)

def cue(track):
    w.view.track = track
    w.view.play(*[] if track in tunes else [Play(track)])
    w.refresh()
    return repr(track), track.score.seconds, track in tunes

w = GameWidget(Jukebox, PrincessGame(), fullscreen=True); w
"""
# The stage's audio clock is moved by hand, and the music's timer is called by hand.
OFFLINE = """
const RATE = 22050;
window.clock = 0;
window.AudioContext = function () {
  window.audio = new OfflineAudioContext(1, RATE * 420, RATE);
  const faked = {currentTime: {get: () => clock}, state: {value: "running"}};
  return Object.defineProperties(audio, faked);
};
const every = setInterval;
window.setInterval = (action, delay) =>
  delay === 500 ? ((window.conduct = action), 0) : every(action, delay);
window.advance = (seconds, music) => {
  for (const end = clock + seconds; clock < end; clock += 0.5) if (music) conduct();
  return clock;
};
window.measure = (from, to) => {
  const part = samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
  const peak = part.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return [peak, Math.sqrt(part.reduce((sum, value) => sum + value * value, 0) / part.length)];
};
"""


def test_nothing_clips_or_whispers_and_the_music_loops_without_a_gap(play):
    p = play(JUKEBOX, script=OFFLINE)
    p.tap("Start")
    now, cued = p.page.evaluate("advance(1)"), []
    for index in range(p.python("len(sounds)")):
        name, seconds, is_tune = p.python(f"cue(sounds[{index}])")
        p.sees(name)
        cued.append((name, now, seconds, is_tune))
        now = p.page.evaluate(f"advance({seconds + (4 if is_tune else 1)}, {int(is_tune)})")
        if is_tune:
            p.run("w.view.track = None; w.refresh()")
            p.sees("None")
            now = p.page.evaluate("advance(1)")
    assert now < 420
    assert sum(is_tune for *_, is_tune in cued) >= 3
    p.page.evaluate(
        "async () => { window.samples = (await audio.startRendering()).getChannelData(0) }"
    )

    def level(start, end):
        return p.page.evaluate(f"measure({start}, {end})")

    for name, start, seconds, is_tune in cued:
        peak, loudness = level(start, start + seconds + 0.5)
        assert 0.04 < peak < 0.95, name
        if is_tune:
            first, seam = start + 0.1, start + 0.1 + seconds
            assert 0.008 < loudness < 0.12, name
            assert level(seam - 1, seam + 1)[1] > loudness / 2, name
            again = level(seam + 1, seam + 3)[1]
            assert again == pytest.approx(level(first + 1, first + 3)[1], rel=0.1), name
