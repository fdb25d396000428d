#include "rally/dustline.hpp"

#include <hooke/app/run.hpp>

int main(int argc, char** argv) { return hooke::run(argc, argv, dustline::first_scene, dustline::definition()); }
