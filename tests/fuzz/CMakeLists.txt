# Each test_NAME.c is a set of targets. Its main() is libFuzzer's, or else one that runs the seed inputs.
ochre_module(fuzz_harness harness USES test_support ochre_app)
ochre_tests(fuzz_harness)
target_link_libraries(fuzz_deserter PRIVATE deserter_shell)
target_link_libraries(fuzz_flagcap PRIVATE flagcap_shell)
if(OCHRE_FUZZ)
    target_compile_definitions(fuzz_harness PRIVATE WITH_LIBFUZZER)
    target_link_options(fuzz_harness INTERFACE -fsanitize=fuzzer)
endif()
