#include <hooke/camera/camera.hpp>

#include <cstdio>

int main() {
    const auto walls = std::make_shared<hooke::Walls>();
    walls->set_bounds(hooke::Outline::box({{0, 0}, {2000, 1000}}));

    hooke::Target runner{.position = {1000, 500}, .velocity = {240, 0}};
    hooke::Camera camera{{}, walls};
    camera.follow([&runner] { return runner; });

    const float dt = 1.0F / 60;
    for (int tick = 1; tick <= 240; ++tick) {
        runner.position += runner.velocity * dt;
        camera.tick(dt);
        const hooke::View view = camera.view(); // view.matrix() takes world points to the screen
        std::printf("t %.1f  x %.0f\n", static_cast<float>(tick) * dt, view.pose.position.x);
    }
}
