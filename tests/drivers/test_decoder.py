"""Each quirk of a real device, as a few made-up frames."""

from hypothesis import given
from hypothesis import strategies as st

from drivers.touch import codes as c
from drivers.touch.decoder import Decoder
from drivers.touch.description import Axis, Description
from drivers.values import Phase
from tests.devices import (
    DROPPED,
    ID,
    MT_REPORT,
    MX,
    MY,
    PANEL,
    PEN,
    PRESSURE,
    RANGE,
    SLOT,
    X,
    Y,
    frame,
)

TIP, PEN_NEAR = c.BTN_TOUCH, c.BTN_TOOL_PEN
SINGLE = Description("single", frozenset({TIP}), {X: RANGE, Y: RANGE})
PROTOCOL_A = Description("a", frozenset({TIP}), {MX: RANGE, MY: RANGE})


def touches(description, *frames):
    decoder = Decoder(description)
    return [t for n, listed in enumerate(frames) for e in listed for t in decoder.feed(*e, n)]


def story(description, *frames):
    """Such as "0 down finger 100,200", without hovering."""
    return [
        f"{t.contact} {t.phase.name.lower()} {t.tool.value} {t.x * 1000:.0f},{t.y * 1000:.0f}"
        for t in touches(description, *frames)
        if t.phase is not Phase.HOVER
    ]


def test_a_slot_keeps_its_position_for_the_next_touch_and_id_zero_counts():
    assert story(
        PANEL, frame({ID: 0, MX: 100, MY: 200}), frame({ID: -1}), frame({ID: 1, MY: 9})
    ) == [
        "0 down finger 100,200",
        "0 up finger 100,200",
        "1 down finger 100,9",
    ]


def test_two_fingers_and_their_mirror_are_two_contacts():
    both = frame({ID: 1, MX: 1, MY: 1}, {SLOT: 1, ID: 2, MX: 9, MY: 9}, {TIP: 1, X: 1, Y: 1})
    assert story(PANEL, both, frame({SLOT: 0, ID: -1}, {X: 9, Y: 9})) == [
        "0 down finger 1,1",
        "1 down finger 9,9",
        "0 up finger 1,1",
        "1 move finger 9,9",
    ]


def test_a_new_id_in_a_busy_slot_is_a_new_contact():
    told = story(PANEL, frame({ID: 1, MX: 1, MY: 1}), frame({ID: 2, MX: 500}))
    assert told[1:] == ["0 up finger 1,1", "1 down finger 500,1"]


def test_a_hovering_finger_is_no_contact_and_a_flagged_palm_says_so():
    hover = frame({ID: 1, MX: 5, MY: 5, c.ABS_MT_DISTANCE: 1})
    told = story(PANEL, hover, frame({c.ABS_MT_DISTANCE: 0}), frame({c.ABS_MT_TOOL_TYPE: 2}))
    assert told == ["0 down finger 5,5", "0 move palm 5,5"]


def test_a_click_of_a_tablets_mouse_is_no_contact():
    assert story(PEN, frame({c.BTN_TOOL_LENS: 1, X: 1, Y: 1}), frame({c.BTN_LEFT: 1})) == []


def test_a_panel_that_declares_multitouch_but_never_sends_it():
    assert story(PANEL, frame({TIP: 1, X: 4, Y: 5})) == ["0 down finger 4,5"]


def test_protocol_a_follows_contacts_that_swap_places_in_the_list():
    left, right = {ID: 0, MX: 100, MY: 100}, {ID: 0, MX: 900, MY: 900}
    assert (
        story(
            PROTOCOL_A,
            frame(left, MT_REPORT, right, MT_REPORT, {TIP: 1}),
            frame(right, MT_REPORT, left, MT_REPORT),
            frame(),  # a timestamp alone lifts nothing
            frame(right, MT_REPORT),
            frame({TIP: 0}),  # nor does the last lift need a SYN_MT_REPORT
        )[2:]
        == [
            *["1 move finger 900,900", "0 move finger 100,100"] * 2,
            *("0 up finger 100,100", "1 move finger 900,900", "1 up finger 900,900"),
        ]
    )


def test_protocol_a_lifts_on_an_empty_report_or_on_no_size():
    down = frame({MX: 1, MY: 1, c.ABS_MT_TOUCH_MAJOR: 9}, MT_REPORT)
    for lift in (frame(MT_REPORT), frame({MX: 1, MY: 1, c.ABS_MT_TOUCH_MAJOR: 0}, MT_REPORT)):
        assert story(PROTOCOL_A, down, lift) == ["0 down finger 1,1", "0 up finger 1,1"]


def test_a_pen_inks_neither_while_hovering_nor_on_its_way_out():
    frames = (
        frame({PEN_NEAR: 1, X: 100, Y: 100}),
        frame({TIP: 1, PRESSURE: 250, X: 200}),
        frame({TIP: 0, PEN_NEAR: 0, X: 0, Y: 0, PRESSURE: 0}),
    )
    assert story(PEN, *frames) == ["0 down pen 200,100", "0 up pen 200,100"]
    hover, down, _ = touches(PEN, *frames)
    assert (hover.phase, down.pressure) == (Phase.HOVER, 0.25)


def test_the_tool_is_decided_at_the_end_of_the_frame():
    assert story(PEN, frame({TIP: 1, X: 1, Y: 1, c.BTN_TOOL_RUBBER: 1})) == ["0 down eraser 1,1"]


def test_a_pen_that_misses_its_tip_up_ends_on_leaving_and_draws_again():
    assert story(
        PEN,
        frame({PEN_NEAR: 1, TIP: 1, PRESSURE: 500, X: 1, Y: 1}),
        frame({PEN_NEAR: 0}),
        frame({PEN_NEAR: 1, X: 2}),
        frame({PRESSURE: 300, X: 3}),
    ) == ["0 down pen 1,1", "0 up pen 1,1", "1 down pen 3,1"]


def test_a_pen_with_no_tool_key_is_known_by_its_stylus_button():
    cheap = PEN._replace(keys=frozenset({TIP, c.BTN_STYLUS}))
    assert story(cheap, frame({TIP: 1, X: 1, Y: 1})) == ["0 down pen 1,1"]


def test_a_pen_and_fingers_on_one_node():
    both = PANEL._replace(keys=PEN.keys, axes={**PANEL.axes, **PEN.axes})
    told = story(
        both,
        frame({ID: 1, MX: 9, MY: 9, TIP: 1}),
        frame({PEN_NEAR: 1, X: 500, Y: 500}),
        frame({PRESSURE: 400}),
    )
    assert [line for line in told if "pen" in line] == ["1 down pen 500,500"]


def test_a_resistive_panels_pressure_is_not_trusted():
    resistive = SINGLE._replace(axes=PEN.axes)
    (down,) = touches(resistive, frame({TIP: 1, X: 1, Y: 1, PRESSURE: 900}))
    assert (down.tool.value, down.pressure) == ("finger", None)


def test_a_panel_that_poses_as_a_mouse():
    mouse = SINGLE._replace(keys=frozenset({c.BTN_LEFT}))
    assert story(mouse, frame({X: 1, Y: 2}), frame({c.BTN_LEFT: 1})) == ["0 down finger 1,2"]


def test_a_panel_that_reports_on_z_and_rx_and_claims_a_pen():
    axes = {X: Axis(0, 5), Y: Axis(0, 5), c.ABS_Z: RANGE, c.ABS_RX: RANGE}
    odd = Description("odd", frozenset({TIP, PEN_NEAR}), axes)
    assert story(odd, frame({TIP: 1, c.ABS_Z: 300, c.ABS_RX: 400})) == ["0 down finger 300,400"]


def test_ranges_may_be_offset_overrun_or_empty():
    offset = SINGLE._replace(axes={X: Axis(400, 1400), Y: Axis(7, 7)})
    told = story(offset, frame({TIP: 1, X: 900, Y: 7}), frame({X: 0}), frame({X: 9999}))
    assert told == ["0 down finger 500,0", "0 move finger -400,0", "0 move finger 9599,0"]


def test_a_range_may_run_backwards():
    backwards = SINGLE._replace(axes={X: Axis(1000, 0), Y: RANGE})
    assert backwards.reports_contacts
    assert story(backwards, frame({TIP: 1, X: 900, Y: 7})) == ["0 down finger 100,7"]


def test_sizes_are_told_once_the_panel_shows_that_it_measures_them():
    major = c.ABS_MT_TOUCH_MAJOR
    panel = PANEL._replace(axes=PANEL.axes | {major: Axis(0, 255)})
    frames = frame({ID: 1, MX: 5, MY: 5, major: 30}), frame({MX: 6}), frame({major: 200})
    assert [touch.size for touch in touches(panel, *frames)] == [None, None, 0.2]


def test_dropped_events_end_the_stroke_and_their_frame_is_discarded():
    told = story(PANEL, frame({ID: 1, MX: 1, MY: 1}), frame(DROPPED, {MY: 7}), frame({MX: 2}))
    assert told == ["0 down finger 1,1", "0 lost finger 1,1", "1 down finger 2,1"]


ANY_EVENT = st.one_of(
    st.tuples(st.just(c.EV_SYN), st.sampled_from([0, 0, 0, 2, 3]), st.just(0)),
    st.tuples(st.just(c.EV_KEY), st.sampled_from(sorted(PEN.keys)), st.integers(0, 2)),
    st.tuples(st.just(c.EV_ABS), st.sampled_from([SLOT, ID, 0x37]), st.integers(-2, 3)),
    st.tuples(st.just(c.EV_ABS), st.sampled_from([X, Y, 2, MX, MY, PRESSURE]), st.integers()
              .filter(lambda value: abs(value) < 2**31)),
)  # fmt: skip


@given(st.sampled_from([PANEL, PEN, SINGLE, PROTOCOL_A]), st.lists(ANY_EVENT, min_size=30))
def test_any_events_give_well_formed_contacts(description, events):
    down, seen = set(), set()
    for touch in touches(description, events):
        assert 0 <= (touch.pressure or 0) <= 1
        if touch.phase is Phase.DOWN:
            assert touch.contact not in seen
            down.add(touch.contact)
            seen.add(touch.contact)
        elif touch.phase is not Phase.HOVER:
            assert touch.contact in down
            if touch.phase is not Phase.MOVE:
                down.remove(touch.contact)


def test_a_tablet_without_a_screen_is_marked_as_such():
    def is_off_screen(*properties):
        decoder = Decoder(PEN._replace(properties=frozenset(properties)))
        events = frame({c.BTN_TOOL_PEN: 1, X: 5, Y: 5})
        return [touch.is_off_screen for event in events for touch in decoder.feed(*event, 0)]

    assert (is_off_screen(), is_off_screen(c.INPUT_PROP_POINTER)) == ([False], [True])
