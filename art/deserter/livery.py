"""The paints of Deserter's machines: dark pursuers, and the pale prototype that the player stole."""

from studio.paint import Paint

ARMOUR = Paint("12151f", "293145", "566684", reflection=0.5)
IRON = Paint("100f16", "26252f", "55535f", reflection=0.25, edges=0.7)
RUST = Paint("4e1812", "8e341a", "c4622c", reflection=0.25)
TUSK = Paint("55443a", "a8957a", "dccfb2", reflection=0.2, edges=0.4)
SOOT = Paint("07060a", "0e0c14", "1a1822", edges=0)
EMBER = Paint("d81c04", "ff4a0c", "ff9a28", glow=1, edges=0)
WHITE_HEAT = Paint("ffa030", "ffd060", "fff0b0", glow=1, edges=0)
CYAN = Paint("0890e0", "18d0ff", "80f0ff", glow=1, edges=0)
ICE = Paint("b0f4ff", "d8fcff", "ffffff", glow=1, edges=0)

BONE = Paint("74604f", "bfae92", "e8dfc8", reflection=0.2)
OCHRE = Paint("8e3410", "d8741e", "f4a840", reflection=0.25)
TEAL = Paint("0c3642", "17686e", "38a09a", reflection=0.35)
STEEL = Paint("191b22", "3a404c", "747e8e", reflection=0.55)
CHROME = Paint("384050", "808c9c", "d0d8e0", reflection=0.8)
RUBBER = Paint("121016", "242028", "403a42", edges=0.4)
CANVAS = Paint("4a2418", "8a4630", "b87450", edges=0.3)
COIL = Paint("02706e", "0cc8b4", "70f4dc", glow=1, edges=0)
SPARK = Paint("90ffe8", "c0fff4", "f0fffc", glow=1, edges=0)
DUST = Paint("7a563c", "a87e56", "c8a070", edges=0)
LAMP = Paint("e87818", "f4a838", "ffcc70", glow=1, edges=0)
