# The two games' modules share names, so each test links only its own.
ochre_tests(ochre_session PROGRAMS deserter flagcap)
target_link_libraries(replay_deserter PRIVATE deserter_round)
target_link_libraries(replay_flagcap PRIVATE flagcap_shell test_hands)
set_tests_properties(replay_programs PROPERTIES COST 50) # so long that it must not start last
