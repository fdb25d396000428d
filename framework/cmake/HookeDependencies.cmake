# The one list of what Hooke links. HookeLibrary.cmake explains the keywords. The installed package runs this too.
include("${CMAKE_CURRENT_LIST_DIR}/HookeLibrary.cmake")

hooke_library(glm 0.9.9.8 TARGET glm::glm PACKAGE glm
    ARCHIVE g/glm/glm_0.9.9.8%2bds.orig.tar.xz 0e678af38374a9d49dbd19f206bbc31564ddcd91449fe48ea8967a51ab3ccd69
    LICENCE MIT copying.txt)

hooke_library(fmt 10.1.1 TARGET fmt::fmt PACKAGE fmt
    ARCHIVE f/fmtlib/fmtlib_10.1.1%2bds1.orig.tar.gz 7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17
    LICENCE MIT LICENSE.rst
    INCLUDE include SOURCES src/format.cc src/os.cc)

hooke_library(Box2D 2.4.1 TARGET box2d::box2d PACKAGE box2d 2.4...<3 # version 3 is another API
    ARCHIVE b/box2d/box2d_2.4.1.orig.tar.gz d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2
    LICENCE MIT LICENSE
    INCLUDE include SOURCES src/*/*.cpp FLAGS -Isrc)

if(EMSCRIPTEN OR APPLE OR CMAKE_CXX_FLAGS MATCHES "-stdlib=libc") # libc++ has no from_chars for floating point
    hooke_library(fast_float 8.0.0 TARGET FastFloat::fast_float PACKAGE FastFloat
        ARCHIVE f/fast-float/fast-float_8.0.0.orig.tar.gz f312f2dc34c61e665f4b132c0307d6f70ad9420185fa831911bc24408acf625d
        LICENCE MIT LICENSE-MIT
        INCLUDE include)
endif()

if(HOOKE_CAMERA_ONLY)
    return()
endif()

hooke_library(pugixml 1.14 TARGET pugixml::pugixml PACKAGE pugixml
    ARCHIVE p/pugixml/pugixml_1.14.orig.tar.gz 610f98375424b5614754a6f34a491adbddaaec074e9044577d965160ec103d2e
    LICENCE MIT LICENSE.md
    INCLUDE src SOURCES src/pugixml.cpp FLAGS -DPUGIXML_NO_XPATH)

hooke_library(nlohmann-json 3.11.3 TARGET nlohmann_json::nlohmann_json PACKAGE nlohmann_json
    ARCHIVE n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
            0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
    LICENCE MIT LICENSE.MIT
    INCLUDE include)

hooke_library(CLI11 2.4.1 TARGET CLI11::CLI11 PACKAGE CLI11
    ARCHIVE c/cli11/cli11_2.4.1%2bds.orig.tar.xz 0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292
    LICENCE BSD-3-Clause LICENSE
    INCLUDE include)

hooke_library(zlib 1.3.1 TARGET ZLIB::ZLIB FILES zlib.h z
    ARCHIVE z/zlib/zlib_1.3.dfsg%2breally1.3.1.orig.tar.gz 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
    LICENCE Zlib LICENSE
    SOURCES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)

hooke_library(Zstandard 1.5.7 TARGET zstd::libzstd FILES zstd.h zstd
    ARCHIVE libz/libzstd/libzstd_1.5.7%2bdfsg.orig.tar.xz 0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5
    LICENCE BSD-3-Clause LICENSE
    INCLUDE lib SOURCES lib/common/*.c lib/decompress/*.c FLAGS -DZSTD_DISABLE_ASM -DZSTD_NO_TRACE)

hooke_library(stb 2024-11-09 TARGET stb::stb FILES stb_vorbis.h stb
    ARCHIVE libs/libstb/libstb_0.0%7egit20241109.5c20573%2bds.orig.tar.xz
            a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
    LICENCE MIT LICENSE
    SOURCES stb_vorbis.c FLAGS -DSTB_VORBIS_NO_STDIO)

hooke_library(libsamplerate 0.2.2 TARGET SampleRate::samplerate FOR SDL2 # whose own resampler clicks
    ARCHIVE libs/libsamplerate/libsamplerate_0.2.2.orig.tar.gz
            16e881487f184250deb4fcb60432d7556ab12cb58caea71ef23960aec6c0405a
    LICENCE BSD-2-Clause COPYING
    INCLUDE include SOURCES src/*.c
    FLAGS -DENABLE_SINC_FAST_CONVERTER -DHAVE_STDBOOL_H [[-DPACKAGE="libsamplerate"]] [[-DVERSION="0.2.2"]])

if(EMSCRIPTEN) # its CMake project would spend minutes on finding out what a header of its own already says
    set(hooke_folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file filesystem/emscripten
                      haptic haptic/dummy hidapi joystick joystick/emscripten libm loadso/dlopen locale locale/emscripten
                      misc misc/emscripten power power/emscripten render sensor sensor/dummy stdlib thread thread/generic
                      timer timer/unix video video/emscripten video/yuv2rgb)
    list(TRANSFORM hooke_folders REPLACE ".+" "src/\\0/*.c")
    set(hooke_recipe -DSDL_RENDER_DISABLED INCLUDE include SOURCES ${hooke_folders})
else() # on Linux it loads the player's own X11, OpenGL and sound libraries as it starts, and links none of them
    set(hooke_left_out SHARED TEST RENDER VULKAN DIRECTFB KMSDRM WAYLAND RPI VIVANTE ARTS ESD FUSIONSOUND JACK NAS OSS
                       PIPEWIRE SNDIO LIBSAMPLERATE HIDAPI_LIBUSB)
    list(TRANSFORM hooke_left_out REPLACE ".+" "-DSDL_\\0=OFF")
    set(hooke_recipe CMAKE ${hooke_left_out} -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_STATIC_PIC=ON)
endif()
hooke_library(SDL2 2.32.4 TARGET SDL2::SDL2 PACKAGE SDL2 NEEDS SampleRate::samplerate
    ARCHIVE libs/libsdl2/libsdl2_2.32.4%2bdfsg.orig.tar.gz d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
    LICENCE Zlib LICENSE.txt src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE src/libm/e_exp.c
            src/events/imKStoUCS.c src/video/x11/edid-parse.c
    LINUX_HEADERS X11/Xlib.h X11/extensions/Xext.h GL/glx.h EGL/egl.h alsa/asoundlib.h pulse/pulseaudio.h
    FLAGS -DHAVE_LIBSAMPLERATE_H ${hooke_recipe})

hooke_library(SDL2_image 2.8.8 TARGET SDL2_image::SDL2_image PACKAGE SDL2_image NEEDS SDL2::SDL2
    ARCHIVE libs/libsdl2-image/libsdl2-image_2.8.8%2bdfsg.orig.tar.gz
            3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759
    LICENCE Zlib LICENSE.txt src/IMG_gif.c src/qoi.h
    INCLUDE include SOURCES src/IMG*.c
    FLAGS -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_GIF -DLOAD_BMP -DLOAD_TGA -DLOAD_LBM -DLOAD_PCX -DLOAD_PNM -DLOAD_QOI
          -DLOAD_SVG -DLOAD_XCF -DLOAD_XPM -DLOAD_XV -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_USE_COMMON_BACKEND)

# Debian takes this decoder out of SDL2_mixer's source, and leaves it in SFML's. Nothing else of SFML is used.
hooke_library(minimp3 SFML-2.6.2 TARGET minimp3::minimp3 FOR SDL2_mixer
    ARCHIVE libs/libsfml/libsfml_2.6.2%2bdfsg.orig.tar.xz 291e4629d0bcb18dfdf5ba5abf9240afdb31c15496d5078e2c7f540311855b68
    LICENCE CC0-1.0
    CREDIT "Its authors have dedicated it to the public domain: http://creativecommons.org/publicdomain/zero/1.0/"
    INCLUDE extlibs/headers)

# It has an altered stb_vorbis of its own, whose names would clash with the real one's.
set(hooke_renamed close decode_memory get_comment get_error get_file_offset get_frame_float get_frame_short
                  get_frame_short_interleaved get_info get_sample_offset get_samples_float get_samples_float_interleaved
                  get_samples_short get_samples_short_interleaved open_memory seek seek_frame seek_start
                  stream_length_in_samples stream_length_in_seconds)
list(TRANSFORM hooke_renamed REPLACE ".+" "-Dstb_vorbis_\\0=mix_vorbis_\\0")
hooke_library(SDL2_mixer 2.8.1 TARGET SDL2_mixer::SDL2_mixer PACKAGE SDL2_mixer NEEDS SDL2::SDL2 minimp3::minimp3
    ARCHIVE libs/libsdl2-mixer/libsdl2-mixer_2.8.1%2bdfsg.orig.tar.gz
            8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4
    LICENCE Zlib LICENSE.txt src/codecs/dr_libs/LICENSE
    INCLUDE include SOURCES src/*.c src/codecs/*.c
    FLAGS -Isrc -Isrc/codecs -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -DMUSIC_FLAC_DRFLAC -DMUSIC_MP3_MINIMP3 ${hooke_renamed})

hooke_library(FreeType 2.13.3 TARGET Freetype::Freetype FOR SDL2_ttf NEEDS ZLIB::ZLIB
    ARCHIVE f/freetype/freetype_2.13.3%2bdfsg.orig.tar.xz 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
    LICENCE FTL docs/FTL.TXT src/bdf/README src/pcf/README
    CREDIT "Portions of this software are copyright (C) 2024 The FreeType Project (www.freetype.org)."
    INCLUDE include FLAGS -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB
    SOURCES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
            src/base/ftmm.c src/base/ftstroke.c src/base/ftsystem.c src/autofit/autofit.c src/bdf/bdf.c
            src/cff/cff.c src/cid/type1cid.c src/gzip/ftgzip.c src/lzw/ftlzw.c src/pcf/pcf.c src/pfr/pfr.c
            src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c src/raster/raster.c src/sdf/sdf.c
            src/sfnt/sfnt.c src/smooth/smooth.c src/svg/svg.c src/truetype/truetype.c src/type1/type1.c
            src/type42/type42.c src/winfonts/winfnt.c)

hooke_library(SDL2_ttf 2.24.0 TARGET SDL2_ttf::SDL2_ttf PACKAGE SDL2_ttf NEEDS SDL2::SDL2 Freetype::Freetype
    ARCHIVE libs/libsdl2-ttf/libsdl2-ttf_2.24.0%2bdfsg.orig.tar.gz
            13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8
    LICENCE Zlib LICENSE.txt
    SOURCES SDL_ttf.c)

if(HOOKE_PANEL)
    hooke_library(imgui 1.90.1 TARGET imgui::imgui PACKAGE imgui FILES imgui.h imgui NEEDS stb::stb
        ARCHIVE i/imgui/imgui_1.90.1%2bds.orig.tar.xz ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
        LICENCE MIT LICENSE.txt
        CREDIT "It holds the font ProggyClean, copyright (c) 2004, 2005 Tristan Grimmer, under the same licence."
        INCLUDE . misc/cpp SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/*.cpp
        FLAGS -DIMGUI_DISABLE_DEMO_WINDOWS)
endif()

# What the compiler itself links into a program. GCC's own runtime asks for no notice.
if(MINGW AND HOOKE_STATIC)
    hooke_library(MinGW-w64 runtime
        ARCHIVE m/mingw-w64/mingw-w64_12.0.0.orig.tar.bz2 cc41898aac4b6e8dd5cffd7331b9d9515b912df4420a3a612b5ea2955bbeed2f
        LICENCE "ZPL-2.1, MIT and BSD" COPYING.MinGW-w64-runtime/COPYING.MinGW-w64-runtime.txt
                mingw-w64-libraries/winpthreads/COPYING)
elseif(EMSCRIPTEN)
    hooke_credit("Emscripten ${EMSCRIPTEN_VERSION}, with musl and libc++" "MIT, and Apache-2.0 WITH LLVM-exception"
                 "${EMSCRIPTEN_ROOT_PATH}" LICENSE system/lib/libc/musl/COPYRIGHT system/lib/libcxx/LICENSE.TXT)
endif()
