from drivers.fakes import FakeMatrix
from drivers.replaceable import ReplaceableMatrix
from drivers.values import DARK, Cause, Fault, Health, Part
from tests.watching import eventually

LIT = ((9, 9, 9),) * 64


def test_a_new_matrix_takes_over_and_the_old_ones_fault_goes_with_it():
    old, new, events = FakeMatrix(), FakeMatrix(is_one_colour=True), []
    old.plug(False)
    matrix = ReplaceableMatrix(Part.MATRIX, old)
    matrix.start(events.append)
    matrix.replace(new)
    matrix.show(LIT)
    eventually(lambda: new.frame == LIT)
    assert events == [Health(Part.MATRIX, Fault(Cause.MISSING)), Health(Part.MATRIX, None)]
    matrix.close()
    assert (matrix.is_one_colour, new.frame) == (True, DARK)
