ochre_tests(flagcap_shell flagcap_balance PROGRAMS flagcap flagcap-balance)
