/* One viewer's look, view and sounds. */
#pragma once

#include "shell/coach.h"
#include "shell/shell.h"
#include "shell/steering.h"

struct Presenter {
    const GameShell *shell;
    Viewer *viewer;
    const Session *session;
    Look look;
    Command command;
    Coach coach;
    bool introduces[MACHINE_KIND_COUNT];
    View *view;     /* NULL if nothing is drawn */
    Sounds *sounds; /* NULL if nothing is heard */
    Presenter
        *beside; /* the first viewer's keeps the second's, between the times that the screen is shared */
};

extern const PresenterType DESERTER_PRESENTER;
