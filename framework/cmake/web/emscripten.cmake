# Sets `emcmake` to the one on the PATH, if it is of Emscripten 4 or later, or else to one that micromamba installs in
# the cache.
find_program(emcc emcc)
execute_process(COMMAND "${emcc}" -dumpversion OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(version VERSION_GREATER_EQUAL 4)
    find_program(emcmake emcmake REQUIRED)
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
set(ENV{EMCC_CFLAGS} "$ENV{EMCC_CFLAGS} -Wno-version-check")
set(emcmake "${HOOKE_CACHE}/emscripten/bin/emcmake")
