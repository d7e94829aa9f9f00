/* With OCHRE_PRECOMPILE, this is parsed once and put before each file. Nearly all of them include it anyway,
 * through base/maths.h, and most take longer over it than over their own code. */
#include <cglm/common.h>

/* Guarding cglm's temporaries keeps every vector out of the registers, which makes the simulations half as
 * fast. Its functions are inlined before AddressSanitizer's pass, so their reads and writes are checked. */
#ifdef __SANITIZE_ADDRESS__
#undef CGLM_INLINE
#define CGLM_INLINE static inline __attribute__((always_inline, no_sanitize("address", "undefined")))
#endif

#include <cglm/struct/mat4.h>
#include <cglm/struct/quat.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
