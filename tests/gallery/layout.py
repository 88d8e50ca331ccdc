"""What can be wrong with a laid-out screen."""

import itertools

import pygame

from ui.box.toolkit.fonts import unshowable
from ui.box.toolkit.view import View


def missing_glyphs(text):
    """The font has the no-break space, which Python counts as unprintable."""
    return unshowable(text.replace("\n", "").replace("\xa0", ""))


def layout_faults(view, size):
    """Too small, off the screen, cramped, short of a glyph, or on top of one another."""
    screen, smallest = pygame.Rect((0, 0), size), int(52 * view.scale)
    faults = [t.name for t in view.targets if min(t.rect.size) < smallest or t.rect not in screen]
    pairs = itertools.combinations(view.targets, 2)
    faults += [(a.name, b.name) for a, b in pairs if a.rect.inflate(-2, -2).colliderect(b.rect)]
    texts = [mark for mark in view.marks if hasattr(mark, "words")]
    faults += [t.words for t in texts if t.typeset.is_cramped or t.area not in screen]
    faults += filter(None, (missing_glyphs(t.words) for t in texts))
    pairs = itertools.combinations([(t.words, t.inked.inflate(-2, -2)) for t in texts], 2)
    return faults + [(a[0], b[0]) for a, b in pairs if a[1].colliderect(b[1])]


def faults_of_page(rig, size):
    view = View(size, rig.now)
    view.is_left_handed = rig.core.preferences.is_left_handed
    rig.app.page.draw(view)
    return layout_faults(view, size)
