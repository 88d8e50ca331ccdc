"""A stored drawing: its history of strokes, and a draft of the stroke under the pen."""

from collections.abc import Sequence

from device.drawing.strokes import Brush, Point, Stroke
from device.storage.changes import Change, Delete, Put
from device.storage.history import Clear, History
from device.storage.records import Records

_DRAFT = "draft-"
POINTS_IN_A_PIECE = 90  # of a draft; one that is shorter is written again as it grows


def draft_name(first_point: int) -> str:
    return f"{_DRAFT}{first_point:08}"


class Drawing(History[Stroke]):
    def __init__(self, store: Records, parent: str) -> None:
        """A draft that a power cut left behind becomes its last stroke."""
        self._drafts: set[str] = set()
        self._drafted = 0  # points in the pieces that are finished
        super().__init__(store, parent, Stroke)

    def add(self, step: Stroke | Clear, *along_with: Change) -> None:
        super().add(step, *self._forget_draft(), *along_with)

    def add_stroke(self, stroke: Stroke, began_ms: int) -> bool:
        """Add it, and return True. Only a game's drawing can refuse one for its time."""
        self.add(stroke)
        return True

    def save_draft(self, brush: Brush, settled: Sequence[Point], tail: Sequence[Point]) -> None:
        """Store a stroke that is still being drawn. Only its latest piece is written."""
        name, piece = draft_name(self._drafted), Stroke(brush, (*settled[self._drafted :], *tail))
        self._drafts.add(name)
        if len(settled) - self._drafted >= POINTS_IN_A_PIECE:
            self._drafted = len(settled)
        self._store.write(Put(self._parent, name, piece))

    def drop_draft(self) -> None:
        self._store.write(*self._forget_draft())

    def _take(self, records: dict[str, bytes], kind: type[Stroke]) -> None:
        super()._take(records, kind)
        self._drafts = {name for name in records if name.startswith(_DRAFT)}
        brush, points = None, list[Point]()
        for name in sorted(self._drafts):
            if piece := self._store.decode(self._parent, name, records[name], Stroke):
                brush, points[int(name.removeprefix(_DRAFT)) :] = piece.brush, piece.points
        if brush:
            self.add(Stroke(brush, tuple(points)))

    def _forget_draft(self) -> list[Delete]:
        deletions = [Delete(self._parent, name) for name in self._drafts]
        self._drafts, self._drafted = set(), 0
        return deletions
