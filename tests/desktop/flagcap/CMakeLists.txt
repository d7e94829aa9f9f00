ochre_tests(test_hands flagcap_shell)
