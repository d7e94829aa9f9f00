cmake_minimum_required(VERSION 3.18)
project(ochre VERSION 0.1.0 LANGUAGES C)

option(OCHRE_TESTS "Build the tests" OFF)
option(OCHRE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(OCHRE_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds round differently, and the simulations must agree between compilers.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla
                    -Wno-missing-field-initializers -Werror=implicit-function-declaration)
add_compile_definitions(_GNU_SOURCE CGLM_ALL_UNALIGNED OCHRE_VERSION="${PROJECT_VERSION}")
if(OCHRE_WERROR)
    add_compile_options(-Werror)
endif()
if(OCHRE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -g1 -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

include(cmake/Libraries.cmake)
include(cmake/Modules.cmake)

add_subdirectory(engine)
ochre_add_subdirectories(games)
ochre_add_subdirectories(tools)
if(OCHRE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
