ochre_tests(PROGRAMS deserter flagcap ochre-view)
