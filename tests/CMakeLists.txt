ochre_module(test_support support USES ochre_asset PkgConfig::cmocka LIBRARIES PkgConfig::libcjson)
target_compile_definitions(test_support PRIVATE
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

# The tests' pictures are small, so llvmpipe would spend longer optimising its shaders than it could win back.
# Up to GCC 13, intercepting __tls_get_addr can crash the leak check.
set(TEST_ENVIRONMENT GALLIVM_PERF=nopt
    "LSAN_OPTIONS=intercept_tls_get_addr=0:print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt'")

# ochre_tests(MODULE... [PROGRAMS program...]): makes each test_NAME.c of this folder a test, named
# FOLDER_NAME. The programs that the tests run are built with them.
function(ochre_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PROGRAMS")
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB sources CONFIGURE_DEPENDS test_*.c)
    foreach(source IN LISTS sources)
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test" ${folder} name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE test_support ${arg_UNPARSED_ARGUMENTS})
        ochre_precompile(${name})
        add_dependencies(${name} test_support ${arg_PROGRAMS})
        # Beside bin/, so that the data is found the same way.
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${TEST_ENVIRONMENT}")
    endforeach()
endfunction()

ochre_add_subdirectories(.)
