ochre_tests(test_hands flagcap_shell PROGRAMS flagcap)
