/* Matrices and rotations, for drawing. These use the C library's trigonometry and vector
 * instructions, so the simulations keep to maths.h. */
#pragma once

#include "base/maths.h"

#include <cglm/struct/mat4.h>
#include <cglm/struct/quat.h>

typedef mat4s Mat4; /* column-major; col[3] is the translation */
typedef versors Quat;

static inline Mat4 mat4_identity(void) { return glms_mat4_identity(); }
/* The matrix that applies `b`, then `a`. */
static inline Mat4 mat4_mul(Mat4 a, Mat4 b) { return glms_mat4_mul(a, b); }
static inline Mat4 mat4_inverse(Mat4 m) { return glms_mat4_inv(m); }
static inline Vec4 mat4_apply(Mat4 m, Vec4 v) { return glms_mat4_mulv(m, v); }
static inline Vec3 mat4_point(Mat4 m, Vec3 point) { return v4_xyz(mat4_apply(m, v4_from(point, 1))); }
static inline Vec3 mat4_vector(Mat4 m, Vec3 vector) { return v4_xyz(mat4_apply(m, v4_from(vector, 0))); }
static inline Vec3 mat4_position(Mat4 m) { return v4_xyz(m.col[3]); }

static inline Quat quat_identity(void) { return glms_quat_identity(); }
/* A right-handed turn about an axis. */
static inline Quat quat_about(Vec3 axis, float angle) { return glms_quatv(angle, axis); }

/* Scales, then rotates, then translates. */
Mat4 mat4_compose(Vec3 position, Quat rotation, Vec3 scale);
/* Only moves. */
Mat4 mat4_translation(Vec3 position);
/* Places a model, whose front is +z, so that it faces this yaw. */
Mat4 mat4_place(Vec3 position, float yaw, float scale);
/* Places a model so that its front is along `forward` and its top leans towards `up`. */
Mat4 mat4_facing(Vec3 position, Vec3 forward, Vec3 up, float scale);
/* The view matrix of an eye that looks along `forward` with a level horizon, even straight down. */
Mat4 mat4_view(Vec3 eye, Vec3 forward);
/* OpenGL's projections; the orthographic one is a square around the line of sight. */
Mat4 mat4_perspective(float vertical_fov, float aspect, float near, float far);
Mat4 mat4_orthographic(float half_width, float near, float far);

/* Negative if the matrix mirrors, which turns triangles inside out. */
float mat4_handedness(Mat4 m);
/* A sphere that holds the transformed sphere, whatever the scale. */
Sphere sphere_transform(Sphere sphere, Mat4 m);
