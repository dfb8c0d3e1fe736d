"""Quiet pencil sounds: strokes of filtered noise, so that nothing is downloaded."""

from browser import window

from pencil_mines.rules.board_state import DISARMING, LOST, WON
from pencil_mines.session import Outcome, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# When it starts and how long it lasts, in seconds; its pitch then and at the end; its loudness.
Stroke = tuple[float, float, int, int, float]

DOT = [(0.0, 0.05, 2600, 1900, 0.2)]
RUB = [(0.0, 0.09, 900, 1400, 0.22), (0.1, 0.09, 1400, 800, 0.18), (0.2, 0.1, 900, 1300, 0.12)]
FLAG = [(0.0, 0.07, 3000, 4200, 0.14), (0.09, 0.09, 4400, 3200, 0.14)]
SNAP = [(0.0, 0.03, 5000, 3000, 0.4), (0.04, 0.3, 500, 150, 0.4)]
TICK = [(0.0, 0.1, 2600, 2000, 0.2), (0.14, 0.3, 2200, 5200, 0.22)]
STAR = [(0.5 + 0.09 * line, 0.07, 3400, 4600, 0.14) for line in range(5)]
NOISE_SAMPLES = 8000


class Sounds:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._audio: "Any" = None
        self._noise: "Any" = None
        session.moved.subscribe(self._play)

    def _play(self, outcome: Outcome) -> None:
        if not self._session.profile.is_on("sound"):
            return
        self._audio = self._audio or window.AudioContext.new()
        self._noise = self._noise or _noise(self._audio)
        if self._audio.state != "running":
            self._audio.resume()
        for stroke in self._strokes_for(outcome):
            self._sound(stroke)

    def _strokes_for(self, outcome: Outcome) -> list[Stroke]:
        game = self._session.game
        if game.status == WON:
            return TICK + STAR if game.is_best else TICK
        if game.status in (LOST, DISARMING):
            return SNAP
        if game.board.has(game.board.flagged, *outcome.square):
            return FLAG
        return RUB if outcome.opened > 1 else DOT

    def _sound(self, stroke: Stroke) -> None:
        delay, length, pitch, last_pitch, loudness = stroke
        audio = self._audio
        start = audio.currentTime + delay
        source, band, volume = (
            audio.createBufferSource(),
            audio.createBiquadFilter(),
            audio.createGain(),
        )
        source.buffer, source.loop, band.type = self._noise, True, "bandpass"
        band.frequency.setValueAtTime(pitch, start)
        band.frequency.linearRampToValueAtTime(last_pitch, start + length)
        volume.gain.setValueAtTime(0, start)
        volume.gain.linearRampToValueAtTime(loudness, start + length / 4)
        volume.gain.linearRampToValueAtTime(0, start + length)
        source.connect(band).connect(volume).connect(audio.destination)
        source.start(start, 0, length)


def _noise(audio: "Any") -> "Any":
    buffer = audio.createBuffer(1, NOISE_SAMPLES, audio.sampleRate)
    buffer.getChannelData(0).set([window.Math.random() * 2 - 1 for _ in range(NOISE_SAMPLES)])
    return buffer
