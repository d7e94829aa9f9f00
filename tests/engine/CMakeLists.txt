ochre_tests(ochre_asset PkgConfig::stb)
