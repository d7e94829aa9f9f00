// The shadow pass writes depth alone.
#include "base_colour.glsl"

void main() {
#ifdef CUTOUT
    base_colour();
#endif
}
