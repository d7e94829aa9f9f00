ochre_tests(test_hands deserter_shell PROGRAMS deserter)
