"""The canvas for Deserter's flat pictures."""

from studio import canvas


class Canvas(canvas.Canvas):
    """It is saved among the game's textures."""

    FOLDER = "games/deserter/data/textures"
