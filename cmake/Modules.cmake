if(EMSCRIPTEN)
    set(OCHRE_SYSTEM web)
else()
    set(OCHRE_SYSTEM desktop)
endif()

if(OCHRE_PRECOMPILE)
    file(CONFIGURE OUTPUT precompiled.c CONTENT "")
    add_library(precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.c)
    target_link_libraries(precompiled PRIVATE PkgConfig::cglm)
    target_precompile_headers(precompiled PRIVATE ${CMAKE_CURRENT_LIST_DIR}/precompiled.h)
    set(CMAKE_PCH_WARN_INVALID OFF) # where a library's flags do not suit it, GCC parses the header afresh
endif()

# The browser's own files go without, since clang-tidy reads them as they are built, and may be another Clang's.
function(ochre_precompile target)
    if(OCHRE_PRECOMPILE)
        get_target_property(web_only ${target} SOURCES)
        list(FILTER web_only INCLUDE REGEX "/(web|without_assimp)/")
        set_property(SOURCE ${web_only} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
        target_precompile_headers(${target} REUSE_FROM precompiled)
    endif()
endfunction()

# ochre_module(TARGET FOLDER [USES target...] [LIBRARIES target...] [SOURCES file...])
#
# A static library of the C files in FOLDER, or of SOURCES, whose headers are included as "FOLDER/name.h".
# Of its subfolders desktop/ and web/, the one for the system that is being built for belongs to it too.
# A module sees only its own headers and those of what it USES, so that a dependency in the wrong
# direction does not compile: each module's include path is a folder holding one link, to itself.
function(ochre_module target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;LIBRARIES;SOURCES")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c ${folder}/${OCHRE_SYSTEM}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    if(arg_SOURCES)
        set(sources ${arg_SOURCES})
    elseif(NOT sources)
        return()
    endif()
    set(include_root ${PROJECT_BINARY_DIR}/include/${target})
    file(MAKE_DIRECTORY ${include_root})
    get_filename_component(path ${folder} ABSOLUTE)
    get_filename_component(name ${path} NAME)
    file(CREATE_LINK ${path} ${include_root}/${name} SYMBOLIC)
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${include_root})
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_LIBRARIES})
    ochre_precompile(${target})
    if(EMSCRIPTEN)
        ochre_link_scripts(${target} ${path}/web)
    endif()
endfunction()

# ochre_program(NAME MAIN_FILE MODULE...): an executable in bin/.
function(ochre_program name main)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endfunction()

# ochre_data(NAME): links this folder's data/ to share/ochre/NAME, where programs look for it,
# relative to themselves.
function(ochre_data name)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ochre)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/share/ochre/${name} SYMBOLIC)
endfunction()

# Adds every folder under PARENT that has a CMakeLists.txt.
function(ochre_add_subdirectories parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
