#include "platformer/coil.hpp"

#include <hooke/app/run.hpp>

int main(int argc, char** argv) { return hooke::run(argc, argv, coil::first_scene, coil::definition()); }
