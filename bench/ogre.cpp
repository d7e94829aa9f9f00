// The peer in `animation`: Ogre 1.12's skeletons, with no render system.
#include "workloads.h"

#include <Ogre.h>

#include <string>
#include <vector>

using namespace Ogre;

static void add_clip(Skeleton &skeleton, int clip) {
    const Vector3 axes[] = {Vector3::UNIT_X, Vector3::UNIT_Y, Vector3::UNIT_Z};
    Animation *animation = skeleton.createAnimation(std::to_string(clip), CLIP_SECONDS);
    for (int joint = 0; joint < JOINTS; joint++) {
        NodeAnimationTrack *track = animation->createNodeTrack(joint, skeleton.getBone(joint));
        for (int key = 0; key < KEYS; key++) {
            TransformKeyFrame *frame = track->createNodeKeyFrame(key_seconds(key));
            frame->setTranslate(Vector3(key_shift_m(clip, joint, key), 0, 0));
            frame->setRotation(Quaternion(Radian(key_angle(clip, joint, key)), axes[joint % 3]));
        }
    }
}

static SkeletonPtr make_skeleton() {
    SkeletonPtr skeleton = SkeletonManager::getSingleton().create("rig", RGN_DEFAULT, true);
    for (int joint = 0; joint < JOINTS; joint++) {
        Bone *bone =
            skeleton->createBone("joint" + std::to_string(joint), joint); // Debian's asserts on unnamed ones
        bone->setPosition(0, BONE_M, 0);
        if (joint > 0) skeleton->getBone(joint_parent(joint))->addChild(bone);
    }
    skeleton->setBindingPose();
    add_clip(*skeleton, 0);
    add_clip(*skeleton, 1);
    return skeleton;
}

int main() {
    (new LogManager)->createLog("", true, false, true);
    new Root("", "", "");
    // Like the engine's side, every character is posed on the one skeleton, which keeps it in the cache.
    SkeletonPtr skeleton = make_skeleton();
    AnimationStateSet states;
    skeleton->_initAnimationState(&states);
    AnimationState *clips[] = {states.getAnimationState("0"), states.getAnimationState("1")};
    for (int clip = 0; clip < 2; clip++) {
        clips[clip]->setEnabled(true);
        clips[clip]->setWeight(clip == 1 ? SECOND_CLIP_WEIGHT : 1 - SECOND_CLIP_WEIGHT);
    }
    std::vector<Affine3> skins(CHARACTERS * JOINTS);

    const double start = cpu_seconds();
    for (int frame = 0; frame < ANIMATION_FRAMES; frame++)
        for (int character = 0; character < CHARACTERS; character++) {
            for (auto *clip : clips) clip->setTimePosition(character_seconds(character, frame));
            skeleton->setAnimationState(states);
            skeleton->_getBoneMatrices(&skins[character * JOINTS]);
        }
    const double seconds = cpu_seconds() - start;
    double travel = 0;
    for (const Affine3 &skin : skins) travel += skin.getTrans().length();
    print_result(seconds, (double)ANIMATION_FRAMES * CHARACTERS * JOINTS, travel);
}
