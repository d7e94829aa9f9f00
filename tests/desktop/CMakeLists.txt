ochre_module(test_hands hands USES ochre_app test_support)
target_link_options(test_hands INTERFACE LINKER:--wrap=calloc,--undefined=__wrap_calloc)
ochre_tests(test_hands PkgConfig::sdl2 PROGRAMS deserter flagcap)
ochre_add_subdirectories(.)
