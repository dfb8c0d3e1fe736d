"""The positions drawn beside rules, tips and lessons. Tests check that each proves its point."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Diagram:
    """Rows in the state's notation, where ``m`` and ``s`` are the hidden squares that it proves."""

    drawn: str
    mines: int

    @property
    def rows(self) -> list[str]:
        return self.drawn.split()


DIAGRAMS = {
    "number": Diagram("111 1F1 111", mines=1),
    "found": Diagram("001m 0011 0000", mines=1),
    "cleared": Diagram("1Fs# 11s# sss#", mines=2),
    "one_two_one": Diagram("smsms 11211 00000", mines=2),
    "one_two_two_one": Diagram("smms 1221 0000", mines=2),
    "one_more": Diagram("##m## 12221 00000", mines=3),
    "corner": Diagram("3m# mm# ###", mines=4),
    "count": Diagram("1#ss ##ss", mines=1),
    "coin_toss": Diagram("#10 #10", mines=1),
    "chord": Diagram("2Fs F2s sss", mines=2),
    "one_one": Diagram("##s## 112## 001##", mines=3),
    "one_two": Diagram("#m##s# #3212# #1001#", mines=5),
    "reducing": Diagram("##s# 13F# 02F#", mines=4),
    "several": Diagram("##s# 12## 01##", mines=4),
}
