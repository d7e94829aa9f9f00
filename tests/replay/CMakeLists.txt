ochre_tests(ochre_replay PkgConfig::libcjson)
