/* The velocity texture: how far each pixel moves while the shutter is open.
 *
 * Most of the world stands still, and its motion follows from the depth buffer and the camera's last
 * matrix, in one small pass. Only the things that moved are drawn again, each vertex placed twice:
 * where it is, and where it was. */
#include "render/frame.h"

static const float SHUTTER_SECONDS = 1.0f / 120;
static const int SHRINK[] = {[QUALITY_LOW] = 4, [QUALITY_MEDIUM] = 2, [QUALITY_HIGH] = 1};

void velocity_remember(Velocity *velocity, const Scene *scene) {
    velocity->has_past = true;
    velocity->past_camera = scene->camera;
    velocity->past_count = 0;
    for (const Visual *visual = scene->visuals; visual < scene->visuals + scene->visual_count; visual++)
        if (visual->id != 0)
            velocity->past[velocity->past_count++] =
                (PastVisual){visual->id, visual->model, visual->transform, visual->pose};
}

static const PastVisual *find_past(const Velocity *velocity, const Visual *visual) {
    for (const PastVisual *past = velocity->past; past < velocity->past + velocity->past_count; past++)
        if (past->id == visual->id && past->model == visual->model) return past;
    return NULL;
}

static void set_shared_uniforms(const Frame *frame, const GpuTexture *depth, float shutter_frames) {
    const Camera *camera = &frame->scene->camera;
    /* Clip space is 2 high. Dividing by the frame's time is what frees the blur from the frame rate. */
    float scale = shutter_frames / (2 * LONGEST_STREAK);
    gpu_set_vec2("u_streak_scale", v2(scale * frame->aspect, scale));
    gpu_set_vec2("u_depth_range", v2(camera->near_m, camera->far_m));
    gpu_set_texture("u_depth", depth, (GpuSampling){0});
}

static void draw_mover(const Frame *frame, Velocity *velocity, const Item *item, Mat4 past_view_projection,
                       const GpuTexture *depth, float shutter_frames) {
    const Visual *visual = item->visual;
    const Model *model = visual->model;
    const PastVisual *past = visual->crisp ? NULL : find_past(velocity, visual);
    const Mat4 *past_nodes = past ? model->rest : item->nodes;
    if (past && model_is_posed(model, &past->pose)) {
        Mat4 *nodes = SCRATCH_RESERVE(&velocity->matrices, Mat4, model->data.node_count);
        model_pose(model, &past->pose, nodes);
        past_nodes = nodes;
    }
    for (const ModelPart *part = model->data.parts; part < model->data.parts + model->data.part_count;
         part++) {
        if (!part_in_lod(part, item->lod) || part_is_blended(frame, visual, part)) continue;
        shaders_use(frame->shaders,
                    (ShaderVariant){"velocity", "velocity", part_shape_features(model, part)});
        /* Something new has no past, and is drawn as still within the picture. */
        set_shared_uniforms(frame, depth, past ? shutter_frames : 0);
        Mat4 past_matrix = part_matrix(model, part, past ? past->transform : visual->transform, past_nodes,
                                       BLOCK_PREVIOUS_JOINTS);
        gpu_set_mat4("u_past_model", past_matrix);
        gpu_set_mat4("u_past_view_projection", past_view_projection);
        part_draw(frame->options, item, part, (GpuState){.cull = GPU_CULL_BACK});
    }
}

/* From this frame's clip space to the last's. It is worked out around the eye, since far from the
 * world's origin a float would turn rounding into motion. */
static Mat4 reprojection(const Camera *now, const Camera *past, float aspect) {
    Camera centred = *now, moved = *past;
    centred.position = v3(0, 0, 0);
    moved.position = v3_sub(past->position, now->position);
    return mat4_mul(camera_view_projection(&moved, aspect),
                    mat4_inverse(camera_view_projection(&centred, aspect)));
}

static Camera steadied(Camera past, const Scene *scene) {
    past.position = v3_lerp(past.position, scene->camera.position, scene->steadiness);
    past.forward = v3_lerp(past.forward, scene->camera.forward, scene->turning_steadiness);
    past.roll = angle_lerp(past.roll, scene->camera.roll, scene->turning_steadiness);
    return past;
}

bool velocity_reads_alpha(const Frame *frame) {
    return frame->options->detail == QUALITY_LOW && !air_is_drawn(frame);
}

/* Something distant moves little in the picture, and is left with the camera's motion. */
static bool is_drawn_again(const Frame *frame, const Item *item) {
    const Visual *visual = item->visual;
    return item->in_view && visual->id != 0 && !item->distant &&
           !(visual->crisp && velocity_reads_alpha(frame));
}

void velocity_draw(const Frame *frame, Velocity *velocity, const GpuTarget *picture) {
    const Scene *scene = frame->scene;
    const GpuTexture *depth = &picture->depth;
    int shrink = SHRINK[frame->options->detail];
    gpu_target_fit(&velocity->target, &(GpuTargetDesc){(frame->width + shrink - 1) / shrink,
                                                       (frame->height + shrink - 1) / shrink, GPU_RGBA8});
    bool continuous = velocity->has_past && !scene->camera_cut && scene->seconds > 0;
    const Camera past = steadied(continuous ? velocity->past_camera : scene->camera, scene);
    float strength =
        frame->options->motion_blur > 0 ? frame->options->motion_blur : 1; /* for the debug view */
    if (scene->blur_gain > 0) strength *= scene->blur_gain;
    float shutter_frames = continuous ? strength * SHUTTER_SECONDS / scene->seconds : 0;

    gpu_begin_pass(&(GpuPass){&velocity->target});
    shaders_use(frame->shaders, (ShaderVariant){"velocity_camera", "velocity_camera",
                                                velocity_reads_alpha(frame) ? WITH_CRISP_MARKS : 0});
    gpu_set_texture("u_picture", &picture->colour, (GpuSampling){0});
    set_shared_uniforms(frame, depth, shutter_frames);
    gpu_set_mat4("u_reprojection", reprojection(&scene->camera, &past, frame->aspect));
    gpu_set_state(&(GpuState){0});
    draw_screen();

    const Mat4 past_view_projection = camera_view_projection(&past, frame->aspect);
    for (int i = frame->item_count - 1; i >= 0; i--) { /* far to near, as this pass has no depth buffer */
        const Item *item = &frame->items[i];
        if (!is_drawn_again(frame, item)) continue;
        /* In so small a texture the next level of detail has the same outline. */
        Item mover = *item;
        if (frame->options->detail == QUALITY_LOW)
            mover.lod = min_i(item->lod + 1, item->visual->model->data.lod_count - 1);
        draw_mover(frame, velocity, &mover, past_view_projection, depth, shutter_frames);
    }
}
