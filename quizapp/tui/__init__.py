"""The terminal app: its screens, their widgets, and one stylesheet."""

import os

# Textual reads this as it is imported. At its default rate, a repaint can come 33 ms late.
# Frames are drawn only on a change, so a higher rate costs nothing while the screen is still.
os.environ.setdefault("TEXTUAL_FPS", "240")
