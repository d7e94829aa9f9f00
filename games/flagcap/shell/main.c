#include "shell/flagcap.h"

int main(int argc, char **argv) {
    const Game game = flagcap_game();
    return app_main(&game, argc, argv);
}
