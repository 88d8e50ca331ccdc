"""Rules, timer, die, strokes, LED scenes, sound cues, storage and the core. No pygame."""
