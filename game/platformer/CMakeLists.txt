# The game is a library, so that tests can play it without a window.
file(GLOB sources CONFIGURE_DEPENDS coil.cpp */*.cpp)
add_library(coil STATIC ${sources})
target_include_directories(coil PUBLIC ..)
target_link_libraries(coil PUBLIC hooke::hooke)
hooke_warnings(coil)

hooke_add_game(platformer main.cpp PANEL_BUTTON EXCLUDE rally *.py *.pyc)
target_link_libraries(platformer PRIVATE coil)
hooke_warnings(platformer)
