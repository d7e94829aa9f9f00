ochre_tests(ochre_particles)

# The module once more, as a processor without SSE2 gets it.
get_target_property(sources ochre_particles SOURCES)
add_executable(particles_digest_plain digest.c ${sources})
target_compile_options(particles_digest_plain PRIVATE -U__SSE2__)
target_include_directories(particles_digest_plain PRIVATE $<TARGET_PROPERTY:ochre_particles,INCLUDE_DIRECTORIES>)
target_link_libraries(particles_digest_plain PRIVATE ochre_asset)
add_executable(particles_digest digest.c)
target_link_libraries(particles_digest PRIVATE ochre_particles)
add_test(NAME particles_vector_and_plain
         COMMAND sh -xec "vector=$($0); plain=$($1); test \"$vector\" = \"$plain\""
                 $<TARGET_FILE:particles_digest> $<TARGET_FILE:particles_digest_plain>)
