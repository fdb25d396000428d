# Sets `emcmake` to the one on the PATH, or else to one that micromamba installs in the cache.
find_program(emcmake emcmake)
if(emcmake)
    return()
endif()

function(install_from_conda_forge name version)
    set(prefix "${HOOKE_CACHE}/${name}")
    file(LOCK "${prefix}.lock" GUARD FUNCTION)
    if(EXISTS "${prefix}/complete-${version}")
        return()
    endif()
    find_program(micromamba micromamba)
    if(NOT micromamba)
        message(FATAL_ERROR "Building for the web needs Emscripten 4. Put its emcc on the PATH, as emsdk does; or put "
                            "micromamba there, and Hooke installs it.")
    endif()
    message(NOTICE "Installing ${name} ${version} in ${prefix}")
    file(REMOVE_RECURSE "${prefix}")
    execute_process(COMMAND "${micromamba}" create --yes --quiet --prefix "${prefix}" --channel conda-forge ${name}=${version}
                    COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH "${prefix}/complete-${version}")
endfunction()

install_from_conda_forge(emscripten 4.0.9)
install_from_conda_forge(binaryen 121) # the release that comes with Emscripten fails when it optimises
set(ENV{PATH} "${HOOKE_CACHE}/emscripten/bin:$ENV{PATH}")
set(ENV{EM_BINARYEN_ROOT} "${HOOKE_CACHE}/binaryen")
set(emcmake "${HOOKE_CACHE}/emscripten/bin/emcmake")
