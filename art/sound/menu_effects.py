"""The menus' sounds, which both games share."""
from sound.ogg import ENGINE
from sound.synth import Dice, Wave, chimes, mix, noise, ring, room, save, strike, thump


def menu_move(dice: Dice) -> Wave:
    """A soft wooden tick."""
    return mix((noise(dice, strike(0.004), 900, 3000), 0.3), (ring(660, (1, 2.76), 0.022), 1))


def menu_choose(dice: Dice) -> Wave:
    """A rising fourth, on notes that lie in both games' keys."""
    return room(dice, mix((thump(260, 150, 0.025), 0.5), (chimes("E5 A5", 0.06, 0.08), 1)), 0.09, 0.12)


if __name__ == "__main__":
    save(ENGINE, menu_move)
    save(ENGINE, menu_choose)
