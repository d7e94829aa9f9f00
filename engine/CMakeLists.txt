ochre_module(ochre_base base USES PkgConfig::cglm m)
ochre_module(ochre_record record USES ochre_base)
ochre_module(ochre_world world USES ochre_base ochre_record)
ochre_module(ochre_asset asset USES ochre_world
             LIBRARIES PkgConfig::assimp PkgConfig::stb PkgConfig::inih PkgConfig::libcjson)
ochre_module(ochre_animation animation USES ochre_asset)
ochre_module(ochre_particles particles USES ochre_asset)

ochre_data(engine)
