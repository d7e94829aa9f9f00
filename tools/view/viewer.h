/* ochre-view, from its command line to its exit status. */
#pragma once

int viewer_main(int argc, char **argv);
