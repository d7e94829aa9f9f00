ochre_tests(deserter_shell PROGRAMS deserter flagcap)
