# The game is a library, so that tests can play it without a window.
file(GLOB sources CONFIGURE_DEPENDS dustline.cpp */*.cpp)
add_library(dustline STATIC ${sources})
target_include_directories(dustline PUBLIC ..)
target_link_libraries(dustline PUBLIC hooke::hooke)
hooke_warnings(dustline)

hooke_add_game(rally main.cpp PANEL_BUTTON ASSETS assets/rally)
target_link_libraries(rally PRIVATE dustline)
hooke_warnings(rally)
