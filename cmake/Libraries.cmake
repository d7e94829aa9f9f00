# Finds every library, as PkgConfig::NAME, and names all the missing ones at once.
find_package(PkgConfig REQUIRED)

set(libraries sdl2 epoxy cglm assimp stb freetype2 fontconfig inih libcjson openal libzstd zlib)
if(OCHRE_TESTS)
    list(APPEND libraries cmocka)
endif()

foreach(library IN LISTS libraries)
    pkg_check_modules(${library} QUIET IMPORTED_TARGET GLOBAL ${library})
    if(NOT ${library}_FOUND)
        list(APPEND missing ${library})
    endif()
endforeach()

if(missing)
    list(JOIN missing ", " missing)
    message(FATAL_ERROR "The development files of these libraries are missing: ${missing}")
endif()
