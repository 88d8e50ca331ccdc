import itertools
import logging
import sys
import tempfile
from pathlib import Path

import pygame

from device.words.areas import LANGUAGES
from tests.gallery import WALKS, speak
from tests.rig import Rig
from ui.box.simulator import case
from ui.box.toolkit.compositor import Compositor

# Touch Display 2 is turned to landscape, and a player may turn any panel upright.
PANELS = {(800, 480): 0, (720, 1280): 90, (480, 800): 0}


def in_case(rig):
    surface = pygame.Surface(case.SIZE)
    compositor = Compositor(surface)
    compositor.show(case.draw_case(rig.matrix.frame, ()).marks)
    compositor.paint()
    surface.blit(rig.panel, case.SCREEN)
    return surface


def main(folder):
    logging.disable(logging.WARNING)  # the walks cause faults on purpose
    folder.mkdir(parents=True, exist_ok=True)
    for size, language, walk in itertools.product(PANELS, LANGUAGES, WALKS):
        with tempfile.TemporaryDirectory() as data:
            rig = Rig(Path(data), size=size, degrees=PANELS[size])
            speak(rig, language)
            for name in walk(rig):
                as_seen = pygame.transform.rotate(rig.panel, PANELS[size])
                pygame.image.save(as_seen, folder / f"{language}-{size[0]}x{size[1]}-{name}.png")
                if size == case.SCREEN.size:
                    pygame.image.save(in_case(rig), folder / f"{language}-box-{name}.png")
            rig.close()
    print(f"Saved in {folder.absolute()}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "build/screens"))
