// The peer in `particles`: Irrlicht 1.8 with its null driver, so that only its own work is timed.
#include "workloads.h"

#include <irrlicht.h>

using namespace irr;

// It caps a system at 16,250 particles.
enum { SYSTEMS = 7 };

static scene::IParticleSystemSceneNode *add_spray(scene::ISceneManager *manager) {
    scene::IParticleSystemSceneNode *node = manager->addParticleSystemSceneNode(false);
    const u32 per_second = LIVE_PARTICLES / 2 / SYSTEMS;
    const video::SColor white(255, 255, 255, 255);
    node->setEmitter(node->createBoxEmitter(
        core::aabbox3df(-5, -0.5f, -5, 5, 0.5f, 5), core::vector3df(0, 0.006f, 0), per_second, per_second,
        white, white, 1500, 2500, 0, core::dimension2df(0.1f, 0.1f), core::dimension2df(0.2f, 0.2f)));
    node->addAffector(node->createGravityAffector(core::vector3df(0, -0.014f, 0), 2000));
    node->addAffector(node->createFadeOutParticleAffector(video::SColor(0, 255, 255, 255), 2000));
    node->addAffector(node->createScaleParticleAffector(core::dimension2df(0.3f, 0.3f)));
    return node;
}

int main() {
    SIrrlichtCreationParameters parameters;
    parameters.DriverType = video::EDT_NULL;
    parameters.LoggingLevel = ELL_NONE;
    IrrlichtDevice *device = createDeviceEx(parameters);
    video::IVideoDriver *driver = device->getVideoDriver();
    device->getSceneManager()->addCameraSceneNode(nullptr, core::vector3df(0, 5, -30));
    scene::IParticleSystemSceneNode *systems[SYSTEMS];
    for (auto &system : systems) system = add_spray(device->getSceneManager());

    double start = 0, filled = 0;
    for (int frame = -SETTLING_FRAMES; frame < PARTICLE_FRAMES; frame++) {
        if (frame == 0) start = cpu_seconds();
        const u32 milliseconds = 1 + (frame + SETTLING_FRAMES) * 1000 / 60;
        driver->beginScene();
        for (auto *system : systems) {
            system->doParticleSystem(milliseconds);
            system->render();
        }
        driver->endScene();
        if (frame >= 0) filled += driver->getPrimitiveCountDrawn() / 2.0;
    }
    print_result(cpu_seconds() - start, filled, filled / PARTICLE_FRAMES);
}
