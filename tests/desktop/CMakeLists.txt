ochre_module(test_hands hands USES ochre_app test_support)
ochre_tests(test_hands PkgConfig::sdl2 PROGRAMS deserter flagcap)
ochre_add_subdirectories(.)
